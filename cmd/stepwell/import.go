package main

// importCommands bring content in from other systems.
type importCommands struct{}
