"""The page in Chromium. A package, so that the browser closes when its tests are done."""
