/** What a lookup returns if it finds nothing. Passed as a `newId`, it means "store nothing". */
export const ABSENT = -1;
