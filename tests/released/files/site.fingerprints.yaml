# Digests of the law as it was read. Written by `roadlex trace --record`; do not edit.
format: 1
fingerprints:
  Art. 1 Abs. 1: a20e6dc099b245cd
  Art. 1 Abs. 2: 38c107d36727a0be
  Art. 2 Abs. 1: 2f9851ce97c8f3fe
  Art. 2 Abs. 2: a879931ee487a472
  Art. 3: e3b0c44298fc1c14
  Art. 4: 883dbcb6d9c52b71
