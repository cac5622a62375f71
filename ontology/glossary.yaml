# The words of the pages, explained for a reader who has never met an ontology.
requirement: A duty of the car toward something that it meets, which the duty's text calls “it”. The text
  is a paraphrase; the provision is the law.
kind: A sort of object or place, such as a tram, a child on foot or a motorway.
category: The kinds toward which the car has exactly the same duties. It is named after some of them.
safety attribute: How grave a collision with a kind is, or that it moves erratically. No provision states
  these.
label: A class of the data set or model. It guarantees only the duties that all its kinds share.
distinguished: The labels tell it from everything with other duties or safety attributes.
merged: It shares a label with something that has other duties or safety attributes.
dropped: It is annotated, but left out when models are scored.
missing: No label holds it.
gap: Kinds that lose duties or safety attributes even under a model that makes no mistake.
supported: Every kind that is owed the duty has a label that guarantees it.
only by assuming the stricter class: The car keeps the duty if it obeys it toward all that shares the
  label, which does no harm.
unsupported: Toward at least one kind, the labels cannot keep the duty.
waiver: The submitter's reason for accepting a gap. roadlex does not judge it.
independent samples: Objects in one image or video tend to fail together, so they count as fewer.
hidden: The only samples lie under broader labels, which do not say whether the duty holds.
sighting: One true object in one frame, or one true pixel.
hit: A true object that got a label that fits it.
confusion: A true object that got a label that does not fit it.
miss: A true object that the model did not report.
ghost: A reported object that is not there.
lost: The duty held, and the model's output did not tell the car so.
underrated: Sightings whose safety attribute the model's output did not carry, misses included.
wrongly applied: The model's output told the car of a duty that did not hold.
put at risk: Only some kinds under the true label are owed the duty.
cost: A weight for ranking mistakes, from the harm that each risks. It is not money.
gate: The submitter's limits on how often a duty may be lost. It passes only if the whole confidence interval
  keeps to the limit.
distinction: Two groups of kinds toward which the car has different duties, and so must tell apart.
