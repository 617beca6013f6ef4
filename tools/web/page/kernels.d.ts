// The types of kernels.js, which tools/web/kernels.py writes.

export function link(): Record<string, (...values: number[]) => number | boolean | undefined>;
