"""`rate`: pages on which people score sheets or approve references. Read `rate`, `references`, then `write_page`."""
