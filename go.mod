module stepwell

go 1.26.8

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/alecthomas/kong v1.17.0
	github.com/andybalholm/cascadia v1.3.5
	github.com/golang-jwt/jwt/v5 v5.4.0
	github.com/syumai/workers v0.32.0
	github.com/tidwall/gjson v1.21.3
	go.yaml.in/yaml/v4 v4.0.0
	golang.org/x/net v0.65.0
	golang.org/x/text v0.45.0
)

require (
	github.com/tidwall/match v1.2.0 // indirect
	github.com/tidwall/pretty v1.3.1 // indirect
)

tool github.com/syumai/workers/cmd/workers-assets-gen
