# For /etc/blindstrand. docs/configuration.md lists every setting.
blindstrand:
  name: Example Hospital
  public-url: https://node.example.org
  data-dir: /var/lib/blindstrand

# The node listens on 127.0.0.1:8080, behind nginx.
server.forward-headers-strategy: native
