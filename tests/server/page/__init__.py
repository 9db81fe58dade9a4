"""The page in a real Chromium. As a package, these tests share one browser and close it before the others run."""
