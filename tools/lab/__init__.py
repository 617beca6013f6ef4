"""The laboratory: benchmarks, the emulated chip, baseline opponents and the mining of puzzles."""
