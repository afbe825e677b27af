import { Navigate } from "react-router";

export const SIGN_UP_PATH = "/admin/signup";

/** Where to go once signed in: this address, or the sign-up page's `?returnTo=`. */
export function wantedPath({ pathname, search, hash }: Location) {
  if (pathname !== SIGN_UP_PATH) return `${pathname}${search}${hash}`;
  const given = new URLSearchParams(search).get("returnTo");
  return given?.startsWith("/admin") ? given : "/admin";
}

/** The sign-up page, for someone who is signed in already. */
export const AfterSignUp = () => <Navigate replace to={wantedPath(location)} />;
