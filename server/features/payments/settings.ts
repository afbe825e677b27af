import { z } from "zod";
import type { Config } from "@/server/platform/config/config";
import { httpUrl } from "@/server/platform/config/settings";
import type { ChainId } from "@/shared/money/stablecoins";

export const paymentSettings = z.object({
  /** The operator's key. It serves Billing and Connect, never a team's own sales. */
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_CONNECT_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_BASE_URL: httpUrl.default("https://api.stripe.com"),
  RAZORPAY_CLIENT_ID: z.string().optional(),
  RAZORPAY_CLIENT_SECRET: z.string().optional(),
  RAZORPAY_WEBHOOK_SECRET: z.string().optional(),
  RAZORPAY_MODE: z.enum(["live", "test"]).default("live"),
  RAZORPAY_BASE_URL: httpUrl.default("https://api.razorpay.com"),
  RAZORPAY_AUTH_URL: httpUrl.default("https://auth.razorpay.com"),
  RAZORPAY_SCRIPT_URL: httpUrl.default("https://checkout.razorpay.com/v1/checkout.js"),
  ETHEREUM_RPC_URL: httpUrl.optional(),
  BASE_RPC_URL: httpUrl.optional(),
  BSC_RPC_URL: httpUrl.optional(),
  POLYGON_RPC_URL: httpUrl.optional(),
  BSC_TESTNET_RPC_URL: httpUrl.optional(),
});

export const RPC_SETTINGS = {
  "0x1": "ETHEREUM_RPC_URL",
  "0x2105": "BASE_RPC_URL",
  "0x38": "BSC_RPC_URL",
  "0x89": "POLYGON_RPC_URL",
  "0x61": "BSC_TESTNET_RPC_URL",
} as const;

/** The testnet's tokens are free, so a server that the public can reach never takes them. */
export const rpcUrlOf = (config: Config, chainId: ChainId) =>
  chainId === "0x61" && !config.isLocal
    ? undefined
    : config.of(paymentSettings)[RPC_SETTINGS[chainId]];
