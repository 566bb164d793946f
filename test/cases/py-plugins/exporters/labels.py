import os


def export_pdf(title):
    os.system(f"make-labels --title '{title}'")  # expect: CWE-78


def clean_up(folder):
    os.system(f"rm -r {folder}")  # clean: CWE-78
