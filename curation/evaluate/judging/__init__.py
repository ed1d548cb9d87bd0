"""Having a judge score sheets and check references. A request is built, sent and parsed in three steps."""
