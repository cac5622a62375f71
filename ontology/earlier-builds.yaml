# The SHA-256 of each shipped ontology file that a later build has replaced. A saved result names the file that it
# was made with, and these still open, since their requirements and kinds keep their ids.
format: 1
builds:
  de-stvo: [d500dccb16b3c426663a58ad9958c5aca63007eab6f96e8a099327dfbb36ffb7]
  de-stvo-full: [8e94066a4aa07da418a4bfb2c5be5384fa96849a2ad99a627bbfc9c49ffec4fa]
  uk-highway-code: [4c2afc994b006c43e98d5eade1132bd5d8d44a2eb6d258fac7d3db0c2d9017bc]
