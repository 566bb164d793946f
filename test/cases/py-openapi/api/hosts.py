import os


def ping(name, count, body):
    os.system(f"ping -c {count} --{body['family']} localhost")  # clean: CWE-78
    os.system(f"ping {name}")  # expect: CWE-78
    os.system(f"logger {body['label']}")  # expect: CWE-78
