"""The namespaces in use. `RL.imposes` is the term `<https://w3id.org/roadlex/vocabulary#imposes>`."""

from roadlex.core.severity import Severity

BASE_IRI = "https://w3id.org/roadlex/"
FORMAT_VERSION = 1


class Namespace:
    def __init__(self, address: str) -> None:
        self.address = address

    def __getattr__(self, name: str) -> str:
        if name.startswith("__"):
            raise AttributeError(name)
        term = self.__dict__[name] = self[name]
        return term

    def __getitem__(self, name: str) -> str:
        return f"<{self.address}{name}>"

    def __contains__(self, term: str) -> bool:
        return term.startswith(self.address, 1)


RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
RDFS = Namespace("http://www.w3.org/2000/01/rdf-schema#")
OWL = Namespace("http://www.w3.org/2002/07/owl#")
XSD = Namespace("http://www.w3.org/2001/XMLSchema#")
SKOS = Namespace("http://www.w3.org/2004/02/skos/core#")
DCTERMS = Namespace("http://purl.org/dc/terms/")
RL = Namespace(f"{BASE_IRI}vocabulary#")
SHARED_KIND = Namespace(f"{BASE_IRI}kind/")

PREFIXES = {
    "rdf": RDF.address,
    "rdfs": RDFS.address,
    "owl": OWL.address,
    "xsd": XSD.address,
    "skos": SKOS.address,
    "dcterms": DCTERMS.address,
    "rl": RL.address,
    "shared": SHARED_KIND.address,
}
RELEASE_GROUPS = (
    "category",
    "safety",
    "kind",
    "requirement",
    "duty",
    "rule",
    "provision",
    "penalty",
    "state",
)

SEVERITY_TERMS = {severity: RL[f"severity_{severity.id}"] for severity in Severity}
SEVERITIES = {term: severity for severity, term in SEVERITY_TERMS.items()}
