SwaggerUIBundle({
  url: "/docs/openapi.yaml",
  dom_id: "#docs",
  deepLinking: true,
  // The default would send the spec's address to an outside host.
  validatorUrl: null,
});
