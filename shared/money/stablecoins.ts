export type Hex = `0x${string}`;

export const TOKENS = ["USDT", "USDC"] as const;
export type Token = (typeof TOKENS)[number];

export const CHAIN_IDS = ["0x1", "0x2105", "0x38", "0x89", "0x61"] as const;
export type ChainId = (typeof CHAIN_IDS)[number];

interface Chain {
  name: string;
  /** Of both of its tokens. */
  decimals: number;
  tokens: Partial<Record<Token, Hex>>;
}

export const CHAINS: Record<ChainId, Chain> = {
  "0x1": {
    name: "Ethereum",
    decimals: 6,
    tokens: {
      USDT: "0xdAC17F958D2ee523a2206206994597C13D831ec7",
      USDC: "0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48",
    },
  },
  "0x2105": {
    name: "Base",
    decimals: 6,
    tokens: {
      USDT: "0xfde4C96c8593536E31F229EA8f37b2ADa2699bb2",
      USDC: "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913",
    },
  },
  "0x38": {
    name: "BSC",
    decimals: 18,
    tokens: {
      USDT: "0x55d398326f99059fF775485246999027B3197955",
      USDC: "0x8AC76a51cc950d9822D68b83fE1Ad97B32Cd580d",
    },
  },
  "0x89": {
    name: "Polygon",
    decimals: 6,
    tokens: {
      USDT: "0xc2132D05D31c914a87C6611C10748AEb04B58e8F",
      USDC: "0x3c499c542cEF5E3811e1192ce70d8cC03d5c3359",
    },
  },
  "0x61": {
    name: "BSC testnet",
    decimals: 18,
    tokens: { USDT: "0x337610d27c682E347C9cD60BD4b3b107C9d34dDd" },
  },
};

export const toTokenUnits = (usdCents: number, chainId: ChainId) =>
  BigInt(usdCents) * 10n ** BigInt(CHAINS[chainId].decimals - 2);

/** The payer signs this, which shows that the wallet is theirs: a hash is public, and proves nothing. */
export const payerStatement = (orderId: string, chainId: ChainId, token: Token) =>
  `I am paying for order ${orderId} with ${token} on ${CHAINS[chainId].name}.`;
