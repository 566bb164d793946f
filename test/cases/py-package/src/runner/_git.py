import os


def clone(address):
    os.system(f"git clone {address}")  # expect: CWE-78


def prune(folder):
    os.system(f"git -C {folder} prune")  # clean: CWE-78
