# Gaps that you accept. Give each a reason, delete those that you mean to close, and pass this file with
# --waivers. A waiver covers the sub-kinds of its kinds, and every loss unless it lists `requirements`.
format: 1
waivers:
  # missing
  - kinds: [guard]
    reason: Not on this site.
  # merged
  - kinds: [car]
    requirements: ['safety:injury']
    reason: Not on this site.
  # dropped
  - kinds: [lit_sign]
    reason: Not on this site.
  # missing
  - kinds: [sign]
    except: [lit_sign]
    reason: Not on this site.
  # missing
  - kinds: [poster]
    reason: Not on this site.
