import enum
from typing import Annotated, Literal, Optional
from uuid import UUID

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel
from sqlalchemy import text

from .dependencies import Database, Tenant, session

router = APIRouter(prefix="/books")


class Order(str, enum.Enum):
    title = "title"


class Book(BaseModel):
    title: str
    pages: int = 0


@router.get("/{key}")
def read(
    key: UUID,
    db: Database,
    schema: Tenant,
    order: Order,
    way: Literal["asc", "desc"] = "asc",
    limit: int | None = None,
    shelf: Annotated[str, Query(pattern="^[a-z]+$")] = "main",
    title: Optional[str] = Query(None, alias="q"),
):
    db.execute(text(f"SELECT * FROM {shelf} WHERE id = '{key}' ORDER BY {order} {way} LIMIT {limit}"))  # clean: CWE-89
    db.execute(text(f"SELECT * FROM books WHERE title = '{title}'"))  # expect: CWE-89
    db.execute(text("SELECT * FROM books WHERE title = :title"), {"title": title})  # clean: CWE-89
    db.execute(text(f"SELECT * FROM {schema}.books"))  # expect: CWE-89
    return f"<p>{title}</p>"  # clean: CWE-79


@router.post("/", response_class=HTMLResponse)
async def add(book: Book, request: Request, db=Depends(session)):
    db.exec_driver_sql(f"SELECT * FROM books WHERE pages = {book.pages}")  # clean: CWE-89
    db.exec_driver_sql(f"SELECT * FROM books WHERE title = '{book.title}'")  # expect: CWE-89
    return f"<p>Added for {request.cookies.get('reader')}</p>"  # expect: CWE-79
