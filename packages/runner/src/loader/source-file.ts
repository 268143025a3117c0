/** The names of the files that are compiled. */
export const SOURCE_FILE: RegExp = /\.[cm]?[jt]sx?$/;
export const TYPESCRIPT_FILE: RegExp = /\.[cm]?tsx?$/;
