import os

from fastapi import Depends, FastAPI

app = FastAPI()


class Paging:
    def __init__(self, order: str = "name", limit: int = 10):
        self.order = order
        self.limit = limit


class Runner:
    def __call__(self, command):
        os.system(command)  # expect: CWE-78


@app.get("/files")
def files(paging: Paging = Depends(), other: Paging = Depends(Paging)):
    os.system(f"ls --sort {paging.order}")  # expect: CWE-78
    os.system(f"ls --sort {other.order}")  # expect: CWE-78
    os.system(f"head -n {paging.limit} -c {other.limit}")  # clean: CWE-78
    Runner()(paging.order)
