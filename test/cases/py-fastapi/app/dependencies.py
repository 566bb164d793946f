from typing import Annotated

from fastapi import Depends, Header
from sqlalchemy.orm import Session, sessionmaker

Sessions = sessionmaker()


def session():
    with Sessions() as opened:
        yield opened


def tenant(x_tenant: Annotated[str, Header()]):
    return x_tenant


Database = Annotated[Session, Depends(session)]
Tenant = Annotated[str, Depends(tenant)]
