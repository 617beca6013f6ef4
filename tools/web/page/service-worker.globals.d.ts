/** The site's version, and the hash of each file that playing needs. */
declare const RELEASE: { version: string; folder: string; hashes: Record<string, string> };
