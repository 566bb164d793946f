import os

import ariadne
import graphene
import strawberry

query = ariadne.QueryType()


class Query(graphene.ObjectType):
    log = graphene.String(name_=graphene.String(), lines=graphene.Int())

    def resolve_log(root, info, name_, lines):
        os.system(f"tail -n {lines} app.log")  # clean: CWE-78
        os.system(f"tail {name_}")  # expect: CWE-78


@strawberry.type
class Mutation:
    @strawberry.mutation
    def rotate(self, name: str, keep: int) -> bool:
        os.system(f"rotate --keep {keep}")  # clean: CWE-78
        os.system(f"rotate {name}")  # expect: CWE-78


@query.field("usage")
def usage(parent, info, folder, depth: int):
    os.system(f"du -d {depth} {parent}")  # clean: CWE-78
    os.system(f"du {folder}")  # expect: CWE-78
