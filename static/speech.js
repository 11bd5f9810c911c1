// The language that the page speaks.
