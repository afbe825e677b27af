// Every OAuth grant is asked for here. Endpoints are settings, so nothing is discovered.
import * as oauth from "oauth4webapi";
import { z } from "zod";
import { AppError, messageOf } from "@/shared/contracts/errors";

const issuerClaims = z.object({ iss: z.string(), tid: z.string() }).partial();

type Params = Record<string, string>;

/** What the operator registered with a provider. */
export interface OAuthApp {
  /** In capitals, it begins the names of the app's settings. */
  name: string;
  clientId?: string;
  clientSecret?: string;
  tokenUrl: string;
  /** Sent with every request for a token. */
  tokenParams?: Params;
  /** Razorpay takes JSON where the standard has a form. */
  takesJson?: boolean;
}

/** An app that a person is sent to approve. */
export interface ConsentApp extends OAuthApp {
  authUrl: string;
  authParams: Params;
  redirectUri: string;
}

export interface OpenIdApp extends ConsentApp {
  keysUrl: string;
  /** Who must have issued a token with these claims, which are not yet verified. */
  issuerOf(claims: z.output<typeof issuerClaims>): string;
}

/** `state` ties the return to this browser, `verifier` the code, and `nonce` the ID token. */
export type SignInSecrets = Record<"state" | "verifier" | "nonce", string>;

export class GrantError extends AppError {
  constructor(
    { name }: OAuthApp,
    readonly reason: string,
    /** The status with which the provider understood and said no. `reason` is then its own. */
    readonly refusedWith?: number,
    cause?: unknown,
  ) {
    super(502, "provider_failed", `${name} gave no token (${reason}).`, { cause });
  }

  /** The person must consent again. The second word is Zoho's. */
  get isGrantDead() {
    return ["invalid_grant", "invalid_code"].includes(this.reason);
  }
}

export const isSetUp = ({ clientId, clientSecret }: OAuthApp) => Boolean(clientId && clientSecret);

export function assertSetUp(app: OAuthApp, purpose: string, advice = "") {
  if (isSetUp(app)) return;
  const prefix = app.name.toUpperCase();
  const message = `To ${purpose}, the server needs ${prefix}_CLIENT_ID and ${prefix}_CLIENT_SECRET.`;
  throw new AppError(409, "provider_not_set_up", `${message} ${advice}`.trim());
}

const serverOf = ({ tokenUrl }: OAuthApp) => ({ issuer: tokenUrl, token_endpoint: tokenUrl });
const clientOf = ({ clientId = "" }: OAuthApp) => ({
  client_id: clientId,
  [oauth.clockTolerance]: 300,
});

/** The operator chose the addresses, and may have chosen plain HTTP. */
const REQUEST = { signal: () => AbortSignal.timeout(15_000), [oauth.allowInsecureRequests]: true };

const sendAsJson = (url: string, request: oauth.CustomFetchOptions<"POST", URLSearchParams>) =>
  fetch(url, {
    ...request,
    headers: { ...request.headers, "content-type": "application/json" },
    body: JSON.stringify(Object.fromEntries(request.body)),
  });

const replySchema = z
  .looseObject({
    // Razorpay's is an object.
    error: z
      .union([z.string(), z.object({ description: z.string() }).transform((e) => e.description)])
      .optional(),
    id_token: z.string().optional(),
    token_type: z.string().default("bearer"),
  })
  .catch({ token_type: "bearer" });

/** Refusals are read here, since the library would miss Razorpay's, and Zoho's with status 200. */
async function ask(app: OAuthApp, grantType: string, params: Params) {
  assertSetUp(app, `reach ${app.name}`);
  const response = await oauth
    .genericTokenEndpointRequest(
      serverOf(app),
      clientOf(app),
      oauth.ClientSecretPost(app.clientSecret ?? ""),
      grantType,
      { ...app.tokenParams, ...params },
      { ...REQUEST, ...(app.takesJson && { [oauth.customFetch]: sendAsJson }) },
    )
    .catch((cause: unknown) => {
      throw new GrantError(
        app,
        `${new URL(app.tokenUrl).host} could not be reached`,
        undefined,
        cause,
      );
    });
  const { ok, status } = response;
  const { error, ...reply } = replySchema.parse(await response.json().catch(() => undefined));
  if (error) throw new GrantError(app, error.slice(0, 200), status < 429 ? status : undefined);
  if (!ok) throw new GrantError(app, `status ${status}`);
  return reply;
}

/** The library's own errors hold the whole reply, tokens and all, which must not reach a log. */
const failFor = (app: OAuthApp) => (error: unknown) => {
  throw new GrantError(app, messageOf(error));
};

async function grant(app: OAuthApp, grantType: string, params: Params) {
  // Someone who also signs in with this app may be sent an ID token that we did not ask for.
  const reply = Response.json({ ...(await ask(app, grantType, params)), id_token: undefined });
  return oauth
    .processGenericTokenEndpointResponse(serverOf(app), clientOf(app), reply)
    .catch(failFor(app));
}

export type Grant = oauth.TokenEndpointResponse;

export const exchangeCode = (app: ConsentApp, code: string) =>
  grant(app, "authorization_code", { code, redirect_uri: app.redirectUri });

export const refreshGrant = (app: OAuthApp, refreshToken: string) =>
  grant(app, "refresh_token", { refresh_token: refreshToken });

/** For the app itself, on nobody's behalf. */
export const grantToApp = (app: OAuthApp, scope: string) =>
  grant(app, "client_credentials", { scope });

export function consentUrl(app: ConsentApp, params: Params & { state: string }) {
  const query = new URLSearchParams({
    ...app.authParams,
    ...params,
    response_type: "code",
    client_id: app.clientId ?? "",
    redirect_uri: app.redirectUri,
  });
  return `${app.authUrl}?${query.toString()}`;
}

export const signInUrl = async (app: OpenIdApp, { state, verifier, nonce }: SignInSecrets) =>
  consentUrl(app, {
    state,
    nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });

/** The verified claims of the ID token that a code stands for. */
export async function exchangeSignInCode(app: OpenIdApp, code: string, secrets: SignInSecrets) {
  const params = { code, redirect_uri: app.redirectUri, code_verifier: secrets.verifier };
  const reply = await ask(app, "authorization_code", params);
  try {
    const claimed = Buffer.from(reply.id_token?.split(".")[1] ?? "", "base64url").toString();
    const issuer = app.issuerOf(issuerClaims.parse(JSON.parse(claimed || "{}")));
    const server = { issuer, jwks_uri: app.keysUrl };
    const response = Response.json(reply);
    const granted = await oauth.processAuthorizationCodeResponse(server, clientOf(app), response, {
      expectedNonce: secrets.nonce,
    });
    await oauth.validateApplicationLevelSignature(server, response, REQUEST);
    return oauth.getValidatedIdTokenClaims(granted);
  } catch (error) {
    return failFor(app)(error);
  }
}
