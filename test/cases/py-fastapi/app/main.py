from fastapi import FastAPI

from app import books

app = FastAPI()
app.include_router(books.router, prefix="/v1")
