// Three requests to the browser's wallet (EIP-1193), which need no library.
import { type ChainId, CHAINS, type Token } from "@/shared/money/stablecoins";

declare global {
  interface Window {
    ethereum?: {
      request<Result>(request: { method: string; params?: unknown[] }): Promise<Result>;
    };
  }
}

const TRANSFER_SELECTOR = "0xa9059cbb";

/** Wallets reject with plain objects rather than errors. */
async function ask<Result>(method: string, ...params: unknown[]) {
  if (!window.ethereum)
    throw new Error(
      "This browser has no wallet. Open this page in one that has, such as your wallet's own.",
    );
  return window.ethereum
    .request<Result>({ method, params })
    .catch(({ message }: { message?: string }) => {
      throw new Error(`Your wallet said: ${message ?? "no."}`);
    });
}

const toHex = (text: string) =>
  `0x${[...new TextEncoder().encode(text)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
const word = (value: string) => BigInt(value).toString(16).padStart(64, "0");

export async function signAsPayer(chainId: ChainId, statement: string) {
  const [payer = ""] = await ask<string[]>("eth_requestAccounts");
  await ask("wallet_switchEthereumChain", { chainId });
  return { payer, signature: await ask<string>("personal_sign", toHex(statement), payer) };
}

/** Returns the transaction's hash. */
export const sendTokens = ({
  chainId,
  token,
  payer,
  recipient,
  amount,
}: {
  chainId: ChainId;
  token: Token;
  payer: string;
  recipient: string;
  amount: string;
}) =>
  ask<string>("eth_sendTransaction", {
    chainId,
    from: payer,
    to: CHAINS[chainId].tokens[token],
    data: `${TRANSFER_SELECTOR}${word(recipient)}${word(amount)}`,
  });
