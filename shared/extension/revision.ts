// An extension is updated apart from its server, so each call says which revision it was built for.

export const REVISION_HEADER = "client-revision";

/** Raise it when an extension that is already installed would break on a reply, or hide part of one. */
export const REVISION = 2;
