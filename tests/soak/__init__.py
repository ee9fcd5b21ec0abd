"""Long trials, which the tests run briefly. docs/architecture.md has their commands."""
