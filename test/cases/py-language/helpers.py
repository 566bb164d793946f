def second(a, b):
    return b


def option(**options):
    return options.get("colour", "plain")
