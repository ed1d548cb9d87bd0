"""`rate`: a page on which people score sheets blind. Read `rate`, then `sample`, `pictures` and `page/`."""
