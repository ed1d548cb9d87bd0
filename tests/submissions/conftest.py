from support.served import server, workspace  # noqa: F401
