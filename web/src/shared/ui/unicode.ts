// The build gives markdown-it this file in place of the package "uc.micro", whose tables the browser already has.

/** These two are all that it uses: punctuation and symbols. */
export const P = /\p{P}/u;
export const S = /\p{S}/u;
