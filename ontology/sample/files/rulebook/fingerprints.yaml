# Synthetic: the digests of the invented order in ../law.
# Digests of the law as it was read. Written by `roadlex trace --record`; do not edit.
format: 1
fingerprints:
  Art. 1 Abs. 1: e73b019b76404426
  Art. 1 Abs. 2: faf689c60e9e6f1e
  Art. 1 Abs. 3: 39d010a55fa7295c
  Art. 2: 6faa79f94a037129
  Art. 3 Abs. 1: c0323aa18cf7681e
  Art. 3 Abs. 2: 24f7d9f15444bfbd
