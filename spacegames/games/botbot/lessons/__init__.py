"""The course, drills, pictures of rules and the coach."""
