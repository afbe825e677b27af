import type { Log } from "viem";
import type { Config } from "@/server/platform/config/config";
import { AppError } from "@/shared/errors";
import { type ChainId, CHAINS, type Hex, type Token } from "@/shared/money/stablecoins";
import { notSetUp, providerFailed } from "../provider";
import { RPC_SETTINGS, rpcUrlOf } from "../settings";

/** Fixed on the order before anything is sent. */
export interface ExpectedTransfer {
  chainId: ChainId;
  token: Token;
  payer: Hex;
  recipient: Hex;
  amount: string;
  afterBlock: string;
}

export type TransferState =
  { state: "unknown" | "seen" | "final" } | { state: "wrong"; reason: string };

const TRANSFER = {
  type: "event",
  name: "Transfer",
  inputs: [
    { name: "from", type: "address", indexed: true },
    { name: "to", type: "address", indexed: true },
    { name: "value", type: "uint256" },
  ],
} as const;

export function tokenAddress(chainId: ChainId, token: Token) {
  const address = CHAINS[chainId].tokens[token];
  if (!address)
    throw new AppError(400, "invalid_input", `${token} isn't taken on ${CHAINS[chainId].name}.`);
  return address;
}

/** Reads one chain through the operator's own RPC server, never through the buyer's wallet. */
export async function openChain(config: Config, chainId: ChainId) {
  const { name, decimals, tokens } = CHAINS[chainId];
  const url = rpcUrlOf(config, chainId);
  if (!url)
    throw notSetUp(
      `${name} isn't available here. The operator turns it on with ${RPC_SETTINGS[chainId]}.`,
    );

  const viem = await import("viem");
  const client = viem.createPublicClient({
    transport: viem.http(url, { timeout: 15_000, retryCount: 1 }),
    cacheTime: 0,
  });
  // viem's messages quote the RPC address, which often holds a key.
  const failed = (): never => {
    throw providerFailed(name, "its RPC server didn't answer properly.");
  };
  if ((await client.getChainId().catch(failed)) !== Number(chainId)) {
    throw providerFailed(name, `${RPC_SETTINGS[chainId]} leads to another chain.`);
  }

  // Only the token's own log counts. The sender and calldata say nothing of what was moved.
  const pays = (logs: Log[], { token, payer, recipient, amount }: ExpectedTransfer) =>
    viem
      .parseEventLogs({ abi: [TRANSFER], logs, args: { from: payer, to: recipient } })
      .filter(
        (log) =>
          viem.isAddressEqual(log.address, tokenAddress(chainId, token)) &&
          log.args.value >= BigInt(amount),
      );

  return {
    latestBlock: () => client.getBlockNumber().catch(failed),

    isSignedBy: (address: Hex, message: string, signature: Hex) =>
      client.verifyMessage({ address, message, signature }).catch(() => false),

    async assertTokensAsExpected() {
      for (const address of Object.values(tokens)) {
        const found = await client
          .readContract({ address, abi: viem.erc20Abi, functionName: "decimals" })
          .catch(failed);
        if (found !== decimals)
          throw providerFailed(
            name,
            `the token at ${address} has ${found} decimals, not ${decimals}.`,
          );
      }
    },

    async checkTransfer(hash: Hex, expected: ExpectedTransfer): Promise<TransferState> {
      // Read first: a receipt that is read afterwards, and lies within it, can no longer be undone.
      const finalized = await client.getBlock({ blockTag: "finalized" }).catch(failed);
      const receipt = await client
        .getTransactionReceipt({ hash })
        .catch((error: unknown) =>
          error instanceof viem.TransactionReceiptNotFoundError ? undefined : failed(),
        );
      if (!receipt) return { state: "unknown" };
      if (receipt.status !== "success")
        return {
          state: "wrong",
          reason: "That transaction failed on the chain, so nothing was sent.",
        };
      if (receipt.blockNumber <= BigInt(expected.afterBlock))
        return { state: "wrong", reason: "That transaction is older than this order." };
      if (pays(receipt.logs, expected).length === 0) {
        return {
          state: "wrong",
          reason: `That transaction doesn't send the full amount of ${expected.token} from your wallet to the seller's.`,
        };
      }
      return { state: receipt.blockNumber <= finalized.number ? "final" : "seen" };
    },

    /** For a buyer who paid and closed the page before it could tell us. Another amount is for another order. */
    async findTransfers(expected: ExpectedTransfer) {
      const fromBlock = BigInt(expected.afterBlock);
      const logs = await client
        .getLogs({
          address: tokenAddress(chainId, expected.token),
          event: TRANSFER,
          args: { from: expected.payer, to: expected.recipient },
          fromBlock,
        })
        .catch(failed);
      return pays(logs, expected)
        .filter((log) => log.args.value === BigInt(expected.amount))
        .map((log) => log.transactionHash);
    },
  };
}
