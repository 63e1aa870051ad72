openapi: 3.0.3
info:
  title: Blindstrand node API
  version: "1"
  description: |
    Drives one lab's own node. The other lab's node is reached only through an invitation.
    Errors are RFC 9457 problem documents with a stable `code`.

    `GET /api/v1/events` is a WebSocket with the same authentication. It sends an `Event` whenever
    one of the caller's comparisons changes state or makes progress.
  license:
    name: Apache-2.0
    url: https://www.apache.org/licenses/LICENSE-2.0
servers:
  - url: /api/v1
security:
  - token: []
  - session: []
tags:
  - name: Access
  - name: Accounts
  - name: Node
  - name: Datasets
  - name: Folders
  - name: Metadata
  - name: Panels
  - name: Comparisons
  - name: Invitations
  - name: Agreements
  - name: Queries
  - name: Networks
  - name: AgreementSharing
  - name: NetworkSharing
  - name: Clusters
  - name: ClusterReports
  - name: Inbox
  - name: Webhooks
  - name: History
  - name: Receipts
  - name: Disclosures
  - name: RecordDisclosures
  - name: Partners
  - name: Audit
  - name: Policy
  - name: Evidence
  - name: Guests

paths:
  /session:
    post:
      tags: [Access]
      operationId: signIn
      summary: Trade a password, or the code of a one-time sign-in link, for a session cookie
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SignInRequest" }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Access]
      operationId: getSession
      summary: Who is signed in
      responses:
        "200": { $ref: "#/components/responses/Session" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [Access]
      operationId: signOut
      summary: End the session
      responses:
        "204": { description: Signed out }
        default: { $ref: "#/components/responses/Problem" }
  /sign-in-options:
    get:
      tags: [Access]
      operationId: getSignInOptions
      summary: The ways to sign in to this node
      security: []
      responses:
        "200":
          description: The options
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SignInOptions" }
        default: { $ref: "#/components/responses/Problem" }
  /account/password:
    put:
      tags: [Access]
      operationId: setPassword
      summary: Set or change the caller's password
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PasswordRequest" }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        default: { $ref: "#/components/responses/Problem" }
  /tokens:
    get:
      tags: [Access]
      operationId: listTokens
      summary: The caller's API tokens, without their secrets
      responses:
        "200":
          description: The tokens
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TokenList" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      tags: [Access]
      operationId: createToken
      summary: Make an API token for scripts
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TokenRequest" }
      responses:
        "201":
          description: The token. Its secret is shown this once.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewToken" }
        default: { $ref: "#/components/responses/Problem" }
  /tokens/{id}:
    delete:
      tags: [Access]
      operationId: revokeToken
      summary: Revoke an API token
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }

  /accounts:
    get:
      tags: [Accounts]
      operationId: listAccounts
      summary: All accounts. For administrators.
      responses:
        "200":
          description: The accounts
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AccountList" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      tags: [Accounts]
      operationId: createAccount
      summary: Add an account and get its one-time sign-in link. For administrators.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AccountRequest" }
      responses:
        "201":
          description: The account and its link
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AccountLink" }
        default: { $ref: "#/components/responses/Problem" }
  /accounts/{id}:
    patch:
      tags: [Accounts]
      operationId: changeAccount
      summary: Change an account's role, or disable it. For administrators.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AccountChange" }
      responses:
        "200":
          description: The account
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        default: { $ref: "#/components/responses/Problem" }
  /accounts/{id}/sign-in-link:
    post:
      tags: [Accounts]
      operationId: createSignInLink
      summary: A one-time link with which its user can set a new password. For administrators.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201":
          description: The account and its link
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AccountLink" }
        default: { $ref: "#/components/responses/Problem" }

  /node:
    get:
      tags: [Node]
      operationId: getNode
      summary: This node's name and key
      responses:
        "200":
          description: The node
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Lab" }
        default: { $ref: "#/components/responses/Problem" }

  /metrics:
    get:
      tags: [Node]
      operationId: describeMetrics
      summary: The metrics that this node has
      responses:
        "200":
          description: |
            `items` has each metric's `name`, wording, `input` and the `options` that apply to it. Each of the `rules`
            says that a `term` (with that `value`, if one is given) `needs` another term to be `among` some values,
            where the empty text stands for leaving it out. `methods` has each method's `name` and `title`, the `metrics` that it
            can run, and the `assumptions` that all its plans rest on.
          content:
            application/json:
              schema: { type: object, additionalProperties: true }
        default: { $ref: "#/components/responses/Problem" }

  /datasets:
    post:
      tags: [Datasets]
      operationId: uploadDataset
      summary: Store a sequence file on this node
      parameters:
        - { name: name, in: query, description: Shown on this node only, schema: { type: string, maxLength: 200 } }
        - name: format
          in: query
          description: Left out, the format is told from the content. `text` stores one record, byte for byte.
          schema: { type: string }
        - name: absent
          in: query
          description: For SNP distance and kinship, `reference` says that a site which a VCF file lacks matches the reference. Without it, a file of variants alone is refused for those metrics, as `coverage-unknown`.
          schema: { type: string }
        - { name: retentionDays, in: query, description: The node withdraws each record so many days after it was added. 0 is no period., schema: { type: integer, minimum: 0, maximum: 36500 } }
        - $ref: "#/components/parameters/Samples"
        - $ref: "#/components/parameters/FileName"
        - $ref: "#/components/parameters/RecordLimit"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        description: The file's bytes, under any content type
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "201": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Datasets]
      operationId: listDatasets
      summary: The caller's datasets, newest first
      parameters:
        - $ref: "#/components/parameters/Search"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/RecordLimit"
      responses:
        "200":
          description: The datasets
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DatasetList" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}:
    get:
      tags: [Datasets]
      operationId: getDataset
      summary: One dataset, without its symbols
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/RecordLimit"
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      tags: [Datasets]
      operationId: changeDataset
      summary: Change a dataset's name, its retention period, or what the sites that its VCF files lack are
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/RecordLimit"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DatasetChange" }
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [Datasets]
      operationId: deleteDataset
      summary: Delete a dataset that no open comparison uses. Results stay.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/records:
    get:
      tags: [Datasets]
      operationId: listRecords
      summary: A dataset's records, in their order, without the withdrawn ones
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Search"
        - { name: name, in: query, description: Keeps the record with exactly this name, schema: { type: string } }
        - { name: from, in: query, description: The least index, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100000, default: 1000 } }
      responses:
        "200":
          description: The records
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DatasetRecordList" }
        default: { $ref: "#/components/responses/Problem" }
    post:
      tags: [Datasets]
      operationId: appendRecords
      summary: Append a file's records. Earlier indexes stay, and a record that the dataset has already is skipped.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: absent, in: query, description: "As for a new dataset. Left out, it is the dataset's.", schema: { type: string } }
        - { name: existing, in: query, description: "With `replace`, a different record with a known name replaces the stored one, under a new index. Without it, the file is refused as `record-exists`.", schema: { type: string } }
        - { name: replaces, in: query, description: "The index of a record. The file's one sample replaces it and takes its name, whatever the file calls it.", schema: { type: integer } }
        - $ref: "#/components/parameters/Samples"
        - $ref: "#/components/parameters/FileName"
        - $ref: "#/components/parameters/RecordLimit"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        description: The file's bytes, under any content type
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/records/{index}:
    patch:
      tags: [Datasets]
      operationId: renameRecord
      summary: Rename a record. It keeps its index, its id and its links.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: index, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecordChange" }
      responses:
        "200":
          description: The record
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DatasetRecord" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/records/{index}/withdraw:
    post:
      tags: [Datasets]
      operationId: withdrawRecord
      summary: Erase a record, and cancel the open comparisons that hold it. The other indexes stay. A repeat changes nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: index, in: path, required: true, schema: { type: integer } }
        - $ref: "#/components/parameters/RecordLimit"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/lookups:
    post:
      tags: [Datasets]
      operationId: lookUpRecords
      summary: The indexes of the records with these names. It changes nothing, and refuses a name that no record has.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecordLookup" }
      responses:
        "200":
          description: An index for each name, in their order
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecordIndexes" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/withdrawals:
    post:
      tags: [Datasets]
      operationId: withdrawRecords
      summary: Withdraw several records, all or none
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/RecordLimit"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecordIndexes" }
      responses:
        "200": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/metadata:
    post:
      tags: [Metadata]
      operationId: uploadMetadata
      summary: Store a table's dates, places and sources, by record name. Other columns and other records stay as they are, and an empty cell erases its value.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: dateOrder, in: query, description: "`day-first` or `month-first`. It answers the refusal `date-order-unknown`.", schema: { type: string } }
        - { name: nameColumn, in: query, description: "The title of the column with the records' names. Left out, it is found by the names that it holds.", schema: { type: string } }
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        description: The table's bytes, under any content type
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "200":
          description: What was stored
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MetadataUpload" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Metadata]
      operationId: getMetadata
      summary: A dataset's columns, and a row for each record that has not been withdrawn
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Search"
        - { name: from, in: query, description: The least index, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 0, maximum: 5000, default: 1000 } }
      responses:
        "200":
          description: The columns, and a page of rows
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MetadataPage" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [Metadata]
      operationId: deleteMetadataColumn
      summary: Erase one column, here and at the next contact with each partner that was given it
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: column, in: query, required: true, schema: { type: string } }
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/disclosures:
    get:
      tags: [Disclosures]
      operationId: getDisclosures
      summary: What results have revealed about a dataset's records, across partners and copies
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The ledger
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DisclosureLedger" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/records/{index}/disclosures:
    get:
      tags: [RecordDisclosures]
      operationId: listRecordDisclosures
      summary: What was disclosed about one record, to whom and when, newest first. It also answers for a withdrawn record.
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: index, in: path, required: true, description: "The record's index in the dataset, from 0", schema: { type: integer, minimum: 0 } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The comparisons that the record took part in
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecordDisclosureList" }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/records/{index}/disclosures.tsv:
    get:
      tags: [RecordDisclosures]
      operationId: exportRecordDisclosures
      summary: The same as one table, with every pair
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: index, in: path, required: true, description: "The record's index in the dataset, from 0", schema: { type: integer, minimum: 0 } }
      responses:
        "200":
          description: A header line, and a line for each pair that a partner learnt. A comparison without such a pair has one line.
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /datasets/{id}/disclosure-limit:
    put:
      tags: [Disclosures]
      operationId: setDisclosureLimit
      summary: Set or lift the most bits that results may reveal about a dataset's records, in all of the caller's copies
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DisclosureLimit" }
      responses:
        "200":
          description: The ledger
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DisclosureLedger" }
        default: { $ref: "#/components/responses/Problem" }
  /folder-choices:
    post:
      tags: [Folders]
      operationId: chooseFiles
      summary: Which files of a folder to pack for an upload, judged by their names. Nothing is stored.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/FolderListing" }
      responses:
        "200":
          description: The choice
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FolderChoice" }
        default: { $ref: "#/components/responses/Problem" }
  /preparations:
    get:
      tags: [Datasets]
      operationId: listPreparations
      summary: The caller's uploads and layings that have run for over a second, on any replica. Poll it while such a request waits.
      responses:
        "200":
          description: The work under way, oldest first
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PreparationList" }
        default: { $ref: "#/components/responses/Problem" }
  /examples:
    get:
      tags: [Datasets]
      operationId: listExamples
      summary: The public sequences that ship with the node
      responses:
        "200":
          description: The examples
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExampleList" }
        default: { $ref: "#/components/responses/Problem" }
  /panels:
    post:
      tags: [Panels]
      operationId: uploadPanel
      summary: Store public coordinates that both labs can lay their records onto
      parameters:
        - name: kind
          in: query
          required: true
          description: |
            `reference`: a FASTA or GenBank file. `mask`: BED or VCF. `sites`: a VCF, or lines of `contig:position:ref:alt`.
            `loci`: an allele table, or a list of names. No sample's calls are kept.
          schema: { type: string }
        - { name: name, in: query, description: Shown on this node only, schema: { type: string, maxLength: 200 } }
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        description: The file's bytes, under any content type
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "201": { $ref: "#/components/responses/Panel" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Panels]
      operationId: listPanels
      summary: The caller's panels, with those that came with invitations, newest first
      responses:
        "200":
          description: The panels
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PanelList" }
        default: { $ref: "#/components/responses/Problem" }
  /panels/{panel}:
    get:
      tags: [Panels]
      operationId: getPanel
      summary: One panel
      parameters:
        - { name: panel, in: path, required: true, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Panel" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [Panels]
      operationId: deletePanel
      summary: Delete a panel that no open comparison uses
      parameters:
        - { name: panel, in: path, required: true, schema: { type: string } }
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /panels/{panel}/content:
    get:
      tags: [Panels]
      operationId: getPanelContent
      summary: Exactly what the other lab gets of a panel
      parameters:
        - { name: panel, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: A file that gives the same panel again
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }

  /examples/{key}/panel:
    post:
      tags: [Datasets]
      operationId: loadExamplePanel
      summary: Copy the panel that goes with an example into the caller's panels
      parameters:
        - { name: key, in: path, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201": { $ref: "#/components/responses/Panel" }
        default: { $ref: "#/components/responses/Problem" }
  /examples/{key}/load:
    post:
      tags: [Datasets]
      operationId: loadExample
      summary: Copy an example into the caller's datasets
      parameters:
        - { name: key, in: path, required: true, schema: { type: string } }
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201": { $ref: "#/components/responses/Dataset" }
        default: { $ref: "#/components/responses/Problem" }

  /comparisons:
    post:
      tags: [Comparisons]
      operationId: propose
      summary: Propose a comparison and get its one-time invitation
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Proposal" }
      responses:
        "201": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [History]
      operationId: listComparisons
      summary: The caller's comparisons, newest first
      description: An item leaves out the pairs, the lengths or the names of which it has more than 10,000.
      parameters:
        - $ref: "#/components/parameters/Search"
        - { name: state, in: query, schema: { $ref: "#/components/schemas/ComparisonState" } }
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The comparisons
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ComparisonList" }
        default: { $ref: "#/components/responses/Problem" }
  /plans:
    post:
      tags: [Comparisons]
      operationId: estimate
      summary: What a proposal would cost. Nothing is stored or sent.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EstimateRequest" }
      responses:
        "200":
          description: The cost
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Estimate" }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}:
    get:
      tags: [Comparisons]
      operationId: getComparison
      summary: One comparison
      parameters:
        - $ref: "#/components/parameters/Id"
        - name: wait
          in: query
          description: Seconds to wait for the comparison to end. The reply comes as soon as it has.
          schema: { type: integer, minimum: 0 }
      responses:
        "200": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [History]
      operationId: deleteComparison
      summary: Delete a comparison that has ended. The disclosure ledger and the audit log keep their entries.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/pairs:
    get:
      tags: [History]
      operationId: listPairs
      summary: A result's pairs, 10,000 at a time
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The next pairs
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Result" }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/clusters.tsv:
    get:
      tags: [History]
      operationId: exportClusters
      summary: The groups of records that the pairs within the threshold join
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: A header line, and a line for each linked record. Clusters are numbered from 1, the largest first.
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/result.tsv:
    get:
      tags: [History]
      operationId: exportResult
      summary: The result as a table
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: A header line, and a line for each pair
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/matrix.tsv:
    get:
      tags: [History]
      operationId: exportMatrix
      summary: The result as a matrix, laid out as snp-dists does
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: A line for each of the proposer's records, and a column for each of the responder's
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/receipt:
    get:
      tags: [Receipts]
      operationId: getReceipt
      summary: The terms and the result, signed by both nodes
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The receipt
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Receipt" }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/evidence:
    get:
      tags: [Evidence]
      operationId: getEvidence
      summary: Signed proof that the proposer cheated in a covert run. `blindstrand verify` checks it for anyone.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The evidence
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Evidence" }
        default: { $ref: "#/components/responses/Problem" }
  /comparisons/{id}/cancel:
    post:
      tags: [Comparisons]
      operationId: cancelComparison
      summary: Withdraw an invitation or stop a run
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }

  /invitations/preview:
    post:
      tags: [Invitations]
      operationId: previewInvitation
      summary: Ask the proposer's node for the terms. Uses nothing up.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PreviewRequest" }
      responses:
        "200":
          description: What accepting would run
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Preview" }
        default: { $ref: "#/components/responses/Problem" }
  /invitations/accept:
    post:
      tags: [Invitations]
      operationId: acceptInvitation
      summary: Accept an invitation and start the run
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AcceptRequest" }
      responses:
        "201": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }
  /invitations/decline:
    post:
      tags: [Invitations]
      operationId: declineInvitation
      summary: Turn an invitation down and tell the proposer
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DeclineRequest" }
      responses:
        "201": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }

  /agreements:
    post:
      tags: [Agreements]
      operationId: offerAgreement
      summary: Offer one partner the right to query a dataset, and get the invitation that it joins with
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AgreementOffer" }
      responses:
        "201": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Agreements]
      operationId: listAgreements
      summary: The caller's agreements, newest first
      responses:
        "200":
          description: The agreements
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AgreementList" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/preview:
    post:
      tags: [Agreements]
      operationId: previewAgreement
      summary: Ask the holder's node what an agreement says. Nothing is joined.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
      responses:
        "200":
          description: What joining would mean
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AgreementPreview" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/join:
    post:
      tags: [Agreements]
      operationId: joinAgreement
      summary: Join an agreement, in order to query under it
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinRequest" }
      responses:
        "201": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}:
    get:
      tags: [Agreements]
      operationId: getAgreement
      summary: One agreement
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      tags: [Agreements]
      operationId: changeAgreement
      summary: Move this lab's limits or last day, or choose the columns that it shares
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AgreementChange" }
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/sharing:
    get:
      tags: [AgreementSharing]
      operationId: getAgreementSharing
      summary: The names and metadata that this lab gives the partner, as its links stand. It changes nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/TriedColumns"
        - $ref: "#/components/parameters/TriedNames"
        - $ref: "#/components/parameters/SharedRecordLimit"
      responses:
        "200": { $ref: "#/components/responses/Sharing" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/pause:
    post:
      tags: [Agreements]
      operationId: pauseAgreement
      summary: Stop its running comparisons, and allow none until it is resumed
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/resume:
    post:
      tags: [Agreements]
      operationId: resumeAgreement
      summary: End this lab's own pause
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/revoke:
    post:
      tags: [Agreements]
      operationId: revokeAgreement
      summary: Stop its running comparisons, and end it for good. Results stay.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/links-seen:
    post:
      tags: [Agreements]
      operationId: markLinksSeen
      summary: Note that the links which were listed so far are no longer new
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Agreement" }
        default: { $ref: "#/components/responses/Problem" }
  /agreements/{id}/queries:
    post:
      tags: [Queries]
      operationId: queryAgreement
      summary: Compare records with the holder's whole collection, as one comparison
      description: The holder is its proposer. `POST /queries` leaves out the pairs that have been compared, and waits for a partner that is down.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SingleQuery" }
      responses:
        "201": { $ref: "#/components/responses/Comparison" }
        default: { $ref: "#/components/responses/Problem" }
  /queries:
    post:
      tags: [Queries]
      operationId: startQuery
      summary: Compare a dataset under one or more agreements
      description: It returns at once. Each partner's part goes on by itself, in as many comparisons as it needs.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/QueryRequest" }
      responses:
        "201": { $ref: "#/components/responses/Query" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Queries]
      operationId: listQueries
      summary: The caller's queries, newest first
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfNetwork"
      responses:
        "200":
          description: The queries
          content:
            application/json:
              schema: { $ref: "#/components/schemas/QueryList" }
        default: { $ref: "#/components/responses/Problem" }
  /queries/{id}:
    get:
      tags: [Queries]
      operationId: getQuery
      summary: One query
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: wait, in: query, description: Seconds to wait for all its parts to end, schema: { type: integer, minimum: 0 } }
      responses:
        "200": { $ref: "#/components/responses/Query" }
        default: { $ref: "#/components/responses/Problem" }
  /queries/{id}/cancel:
    post:
      tags: [Queries]
      operationId: cancelQuery
      summary: Stop the parts that have not ended
      parameters:
        - $ref: "#/components/parameters/Id"
        - { name: agreementId, in: query, description: Stops this part alone, schema: { type: string, format: uuid } }
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/Query" }
        default: { $ref: "#/components/responses/Problem" }
  /links:
    get:
      tags: [Queries]
      operationId: listLinks
      summary: The links that agreements have found, across partners, by default oldest first
      parameters:
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/OfQuery"
        - $ref: "#/components/parameters/OnlyNewLinks"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/OfNetwork"
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 50000, default: 50000 } }
        - { name: newestFirst, in: query, schema: { type: boolean, default: false } }
      responses:
        "200":
          description: The next links
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LinkList" }
        default: { $ref: "#/components/responses/Problem" }
  /links.tsv:
    get:
      tags: [Queries]
      operationId: exportLinks
      summary: The same links as one table
      parameters:
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/OfQuery"
        - $ref: "#/components/parameters/OnlyNewLinks"
        - $ref: "#/components/parameters/OfNetwork"
      responses:
        "200":
          description: A header line, and a line for each link
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /clusters:
    get:
      tags: [Clusters]
      operationId: listClusters
      summary: The named clusters of one network, agreement, comparison or dataset, the latest change first
      description: Single linkage over this lab's own links and those with partners. Give exactly one of the four ids.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - { name: spanning, in: query, description: Keeps the clusters that span labs, schema: { type: boolean, default: false } }
        - { name: status, in: query, description: "`open`, `watching` or `closed`", schema: { type: string } }
        - { name: q, in: query, description: "Keeps the clusters that have this text in a name, the label or the note, or in a member's name or metadata", schema: { type: string, maxLength: 200 } }
        - { name: memberLimit, in: query, description: How many of each cluster's members the reply lists at most, schema: { type: integer, minimum: 0, maximum: 10000, default: 10000 } }
        - { name: limit, in: query, description: "A page also ends once it lists 10,000 members", schema: { type: integer, minimum: 1, maximum: 1000, default: 1000 } }
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The next clusters, without their trees and histories
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClusterList" }
        default: { $ref: "#/components/responses/Problem" }
  /clusters/{name}:
    get:
      tags: [Clusters]
      operationId: getCluster
      summary: One cluster, with all of its members, its tree and its history
      parameters:
        - $ref: "#/components/parameters/ClusterName"
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
      responses:
        "200":
          description: The cluster
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Cluster" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      tags: [Clusters]
      operationId: changeCluster
      summary: Set a cluster's label, note or status, which stay on this node
      parameters:
        - $ref: "#/components/parameters/ClusterName"
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClusterEdit" }
      responses:
        "200":
          description: The cluster
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Cluster" }
        default: { $ref: "#/components/responses/Problem" }
  /cluster-changes:
    get:
      tags: [ClusterReports]
      operationId: listClusterChanges
      summary: The clusters that are new, have grown or have merged since a time
      description: Each cluster appears once, under its present name.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - $ref: "#/components/parameters/OnlySpanning"
        - $ref: "#/components/parameters/ChangesSince"
      responses:
        "200":
          description: The changes
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClusterChanges" }
        default: { $ref: "#/components/responses/Problem" }
  /cluster-changes.html:
    get:
      tags: [ClusterReports]
      operationId: exportClusterChanges
      summary: The same changes as one file to send on
      description: It has no script, and loads nothing. It holds records' names and dates of sampling, and clusters' labels.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - $ref: "#/components/parameters/OnlySpanning"
        - $ref: "#/components/parameters/ChangesSince"
        - { name: columns, in: query, description: "The columns of metadata to show. By default up to six, and none that this lab has and does not share. An empty name shows none.", schema: { type: array, maxItems: 20, items: { type: string } } }
        - { name: notes, in: query, description: Shows the clusters' notes too, schema: { type: boolean, default: false } }
      responses:
        "200":
          description: The report
          content:
            text/html:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /clusters/partitions.tsv:
    get:
      tags: [ClusterReports]
      operationId: exportClusterPartitions
      summary: The clusters as ReporTree's partitions table
      description: Its rows are the members of the clusters at `threshold`, with the ids of `nodes.tsv`.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - $ref: "#/components/parameters/OnlySpanning"
        - $ref: "#/components/parameters/OnlyCluster"
        - { name: stricter, in: query, description: "Further thresholds, each of which gets a column", schema: { type: array, maxItems: 20, items: { type: number } } }
      responses:
        "200":
          description: A line for each member, and a column for each threshold
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /clusters/nodes.tsv:
    get:
      tags: [ClusterReports]
      operationId: exportClusterNodes
      summary: The clusters' members, as MicrobeTrace's node list and ReporTree's metadata table
      description: MicrobeTrace takes a file for a node list if it has `node` in its name.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - $ref: "#/components/parameters/OnlySpanning"
        - $ref: "#/components/parameters/OnlyCluster"
      responses:
        "200":
          description: A line for each member, with its lab, cluster and metadata
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /clusters/links.tsv:
    get:
      tags: [ClusterReports]
      operationId: exportClusterLinks
      summary: The links within the clusters, as MicrobeTrace's link list
      description: Among one lab's records, these are the links of a minimum spanning tree.
      parameters:
        - $ref: "#/components/parameters/OfNetwork"
        - $ref: "#/components/parameters/OfAgreement"
        - $ref: "#/components/parameters/OfComparison"
        - $ref: "#/components/parameters/OfDataset"
        - $ref: "#/components/parameters/ClusterView"
        - $ref: "#/components/parameters/ClusterThreshold"
        - $ref: "#/components/parameters/OnlySpanning"
        - $ref: "#/components/parameters/OnlyCluster"
      responses:
        "200":
          description: A line for each link, with the ids of `nodes.tsv`
          content:
            text/tab-separated-values:
              schema: { type: string }
        default: { $ref: "#/components/responses/Problem" }
  /networks:
    post:
      tags: [Networks]
      operationId: createNetwork
      summary: Make a network, with this node as its coordinator, and get the invitation that all members join with
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NetworkRequest" }
      responses:
        "201": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Networks]
      operationId: listNetworks
      summary: The networks that the caller coordinates or has joined, newest first
      responses:
        "200":
          description: The networks
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LabNetworkList" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/preview:
    post:
      tags: [Networks]
      operationId: previewNetwork
      summary: Ask the coordinator's node for the terms and the roster. Nothing is joined.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NetworkJoinRequest" }
      responses:
        "200":
          description: What joining would mean
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NetworkPreview" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/join:
    post:
      tags: [Networks]
      operationId: joinNetwork
      summary: Join a network with one dataset, and consent to its roster
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NetworkJoinRequest" }
      responses:
        "201": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}:
    get:
      tags: [Networks]
      operationId: getNetwork
      summary: One network, with how this lab stands with each member
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
    patch:
      tags: [Networks]
      operationId: changeNetwork
      summary: Pause or resume, move this lab's schedule or limits, or choose what it shares
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NetworkChange" }
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/members:
    put:
      tags: [Networks]
      operationId: setNetworkMembers
      summary: Sign a new roster, and send it to the members. For the coordinator.
      description: A key that is left out is removed at once. A new key, also of a lab that was a member, waits for each member's consent.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RosterRequest" }
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/members/{fingerprint}/resume:
    post:
      tags: [Networks]
      operationId: resumeNetworkMember
      summary: Go on with a member that this node has paused for many links
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Fingerprint"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/consent:
    post:
      tags: [Networks]
      operationId: consentToRoster
      summary: Let the newcomers of the present roster meet this lab's records
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RosterConsent" }
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/sharing:
    get:
      tags: [NetworkSharing]
      operationId: getNetworkSharing
      summary: The names and metadata that this lab gives each other lab, as its links stand. It changes nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/TriedColumns"
        - $ref: "#/components/parameters/TriedNames"
        - { name: reportClusters, in: query, description: Tries another choice. The coordinator is a recipient only if it is true., schema: { type: boolean } }
        - $ref: "#/components/parameters/SharedRecordLimit"
      responses:
        "200": { $ref: "#/components/responses/Sharing" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/sync:
    post:
      tags: [Networks]
      operationId: syncNetwork
      summary: Compare what is new with every other member
      description: It returns at once, with a part for each other member. Once a part has ended, both labs have its links.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201": { $ref: "#/components/responses/Query" }
        default: { $ref: "#/components/responses/Problem" }
  /networks/{id}/leave:
    post:
      tags: [Networks]
      operationId: leaveNetwork
      summary: End this lab's membership. The network's links go, here and at the other members.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": { $ref: "#/components/responses/LabNetwork" }
        default: { $ref: "#/components/responses/Problem" }
  /deliveries:
    post:
      tags: [Inbox]
      operationId: deliverInvitation
      summary: Put one of the caller's invitations into the inbox of the partner that it is addressed to
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Delivery" }
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /inbox:
    get:
      tags: [Inbox]
      operationId: listInbox
      summary: The invitations that confirmed partners have delivered, newest first
      responses:
        "200":
          description: The waiting invitations
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Inbox" }
        default: { $ref: "#/components/responses/Problem" }
  /inbox/{id}:
    delete:
      tags: [Inbox]
      operationId: dismissInvitation
      summary: Take an invitation out of the inbox without answering it
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /webhooks:
    post:
      tags: [Webhooks]
      operationId: addWebhook
      summary: Have this node post the caller's events to an address
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookRequest" }
      responses:
        "201":
          description: The webhook. Its secret is shown this once.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Webhook" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Webhooks]
      operationId: listWebhooks
      summary: The caller's webhooks, without their secrets
      responses:
        "200":
          description: The webhooks
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookList" }
        default: { $ref: "#/components/responses/Problem" }
  /webhooks/{id}:
    delete:
      tags: [Webhooks]
      operationId: deleteWebhook
      summary: Delete a webhook
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }

  /receipts/verify:
    post:
      tags: [Receipts]
      operationId: verifyReceipt
      summary: Check a receipt's signatures. Any node can check any receipt.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Receipt" }
      responses:
        "200":
          description: Who signed what. A receipt that does not hold is refused.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/VerifiedReceipt" }
        default: { $ref: "#/components/responses/Problem" }
  /partners:
    get:
      tags: [Partners]
      operationId: listPartners
      summary: The labs that the caller has compared with, and previewed keys that are confirmed or distrusted; for an administrator, all
      responses:
        "200":
          description: The partners
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PartnerList" }
        default: { $ref: "#/components/responses/Problem" }
  /partners/{fingerprint}/confirm:
    post:
      tags: [Partners]
      operationId: confirmPartner
      summary: Note that this key was checked with its lab, which ends a warning that it changed
      parameters:
        - $ref: "#/components/parameters/Fingerprint"
        - name: name
          in: query
          description: |
            The lab that the key was checked with. Left out, every name under which the key is listed, or else under which
            the caller previewed it. Only an administrator may give a name that it has not met the key under.
          schema: { type: string, maxLength: 200 }
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The partner
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Partner" }
        default: { $ref: "#/components/responses/Problem" }
  /partners/{fingerprint}/distrust:
    post:
      tags: [Partners]
      operationId: distrustPartner
      summary: Refuse new comparisons with this key, for every account. A member must have compared with it or previewed it.
      parameters:
        - $ref: "#/components/parameters/Fingerprint"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /partners/{fingerprint}/trust:
    post:
      tags: [Partners]
      operationId: trustPartner
      summary: Take comparisons with a distrusted key again. For administrators.
      parameters:
        - $ref: "#/components/parameters/Fingerprint"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /audit:
    get:
      tags: [Audit]
      operationId: listAudit
      summary: The audit log, newest first. For administrators.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - { name: q, in: query, description: "Keeps the entries whose account, subject or detail contains this text", schema: { type: string, maxLength: 200 } }
        - { name: action, in: query, description: "Keeps the entries whose action begins with this text, such as `sign-`", schema: { type: string, maxLength: 200 } }
      responses:
        "200":
          description: The entries
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuditList" }
        default: { $ref: "#/components/responses/Problem" }

  /policy:
    get:
      tags: [Policy]
      operationId: getPolicy
      summary: What this node takes part in
      responses:
        "200": { $ref: "#/components/responses/Policy" }
        default: { $ref: "#/components/responses/Problem" }
    put:
      tags: [Policy]
      operationId: setPolicy
      summary: Replace the policy. For administrators.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Policy" }
      responses:
        "200": { $ref: "#/components/responses/Policy" }
        default: { $ref: "#/components/responses/Problem" }

  /guest/helper:
    get:
      tags: [Guests]
      operationId: getHelper
      summary: This node's keys and limits, if it helps guests. Guests' routes need no account, and any page may call them.
      security: []
      responses:
        "200":
          description: The helper
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HelperOffer" }
        default: { $ref: "#/components/responses/Problem" }
  /guest/briefing:
    post:
      tags: [Guests]
      operationId: briefGuest
      summary: What a guest would agree to, and how to encode its records. Uses nothing up.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GuestSubject" }
      responses:
        "200":
          description: The briefing
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuestBriefing" }
        default: { $ref: "#/components/responses/Problem" }
  /guest/decline:
    post:
      tags: [Guests]
      operationId: declineAsGuest
      summary: Turn an invitation down
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DeclineRequest" }
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }
  /guest/run:
    put:
      tags: [Guests]
      operationId: enterAsGuest
      summary: Hand in a guest's two sealed shares, to accept an invitation or to make one. A repeat changes nothing.
      security: []
      parameters:
        - $ref: "#/components/parameters/GuestKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GuestEntry" }
      responses:
        "200": { $ref: "#/components/responses/GuestRun" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [Guests]
      operationId: getGuestRun
      summary: The guest's comparison, with its masked result at the end
      security: []
      parameters:
        - $ref: "#/components/parameters/GuestKey"
        - { name: wait, in: query, description: Seconds to wait for the comparison to end, schema: { type: integer, minimum: 0 } }
        - { name: briefing, in: query, description: Adds the briefing, schema: { type: boolean, default: false } }
      responses:
        "200": { $ref: "#/components/responses/GuestRun" }
        default: { $ref: "#/components/responses/Problem" }
    delete:
      tags: [Guests]
      operationId: forgetGuestRun
      summary: Stop the guest's comparison if it is open, and delete its masked result
      security: []
      parameters:
        - $ref: "#/components/parameters/GuestKey"
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Problem" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
    session:
      type: apiKey
      in: header
      name: X-CSRF-TOKEN
      description: The page's way in. The session cookie, and on every call that changes something the session's `csrfToken` in this header.

  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string, format: uuid } }
    Fingerprint: { name: fingerprint, in: path, required: true, schema: { type: string } }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Makes the request safe to repeat. For a day after it succeeded, a repeat gets the first reply and does nothing.
      schema: { type: string, minLength: 1, maxLength: 255 }
    GuestKey:
      name: Guest-Key
      in: header
      required: true
      description: 32 random bytes in base64url, which name one guest's one comparison
      schema: { type: string }
    Search: { name: q, in: query, description: Keeps the items whose names contain this text, schema: { type: string, maxLength: 200 } }
    Samples: { name: samples, in: query, description: "`files` if a file's records are the contigs of one sample, or `records` if each is a sample. The default is `files` in a ZIP archive, and `records` otherwise.", schema: { type: string } }
    TriedColumns: { name: shareColumns, in: query, description: "Tries another choice. Repeat it for each column, or give it empty for none.", schema: { type: array, items: { type: string } } }
    TriedNames: { name: shareLinkedNames, in: query, description: Tries another choice, schema: { type: boolean } }
    SharedRecordLimit: { name: recordLimit, in: query, description: How many records the reply lists at most for each recipient, schema: { type: integer, minimum: 0, maximum: 100000, default: 1000 } }
    FileName: { name: fileName, in: query, description: "Names a file that holds one sample, as it would in a ZIP archive", schema: { type: string, maxLength: 1000 } }
    RecordLimit: { name: recordLimit, in: query, description: How many of a dataset's first records the reply lists at most, schema: { type: integer, minimum: 0, maximum: 100000, default: 100000 } }
    OfNetwork: { name: networkId, in: query, schema: { type: string, format: uuid } }
    OfAgreement: { name: agreementId, in: query, schema: { type: string, format: uuid } }
    OfComparison: { name: comparisonId, in: query, schema: { type: string, format: uuid } }
    ClusterName: { name: name, in: path, required: true, description: "Its name, an alias, a name that it has at a partner, or the network's", schema: { type: string } }
    ClusterView: { name: view, in: query, description: "With `networkId`: `own` for this lab's records and links, or `network` for what members have reported to this coordinator. A member's default is `own`.", schema: { type: string } }
    ClusterThreshold: { name: threshold, in: query, description: The agreed one by default. It may be stricter if the links have values. Each threshold has its own names., schema: { type: number } }
    OnlySpanning: { name: spanning, in: query, description: Keeps the clusters that span labs, schema: { type: boolean, default: false } }
    OnlyCluster: { name: cluster, in: query, description: "Keeps one cluster, by any of its names", schema: { type: string } }
    ChangesSince: { name: since, in: query, description: "A day such as 2026-03-02, which begins at midnight UTC, or a time with its offset. Seven days ago by default.", schema: { type: string } }
    OfDataset: { name: datasetId, in: query, schema: { type: string, format: uuid } }
    OfQuery: { name: queryId, in: query, description: Keeps the links that this query found, schema: { type: string, format: uuid } }
    OnlyNewLinks: { name: onlyNew, in: query, description: Keeps the links that have not been marked as seen, schema: { type: boolean, default: false } }
    Limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 50 } }
    Cursor: { name: cursor, in: query, description: The previous page's `next`, schema: { type: string } }

  responses:
    Sharing:
      description: What goes out, and to whom
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Sharing" }
    Panel:
      description: The panel
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Panel" }
    Problem:
      description: The request was refused
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Session:
      description: The session
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Session" }
    Dataset:
      description: The dataset
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Dataset" }
    Comparison:
      description: The comparison
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Comparison" }

    Agreement:
      description: The agreement
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Agreement" }
    LabNetwork:
      description: The network
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LabNetwork" }
    Query:
      description: The query
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Query" }
    Policy:
      description: The policy
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Policy" }
    GuestRun:
      description: The guest's comparison
      content:
        application/json:
          schema: { $ref: "#/components/schemas/GuestRun" }

  schemas:
    Problem:
      type: object
      required: [status, code, detail]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: "The cause and the place, for people" }
        instance: { type: string }
        code: { type: string, description: "Stable across releases, for programs" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" }, description: "The error with its field, or the blocking findings that were not acknowledged" }
        comparisonId: { type: string, format: uuid, description: "With `invitation-used`, if this account has accepted the invitation: that comparison" }
    Finding:
      type: object
      description: Something that a lab should know about its records or about some terms. It is never sent to the other lab.
      required: [code, severity, text]
      properties:
        code: { type: string, description: "Stable across releases, for programs" }
        severity:
          type: string
          description: "`note`, `warning`, `blocking` (it stops a request that does not `acknowledge` its code) or `error`"
        field: { type: string, description: "The request's field that it is about, such as `terms.reveal.minSites`" }
        text: { type: string, description: Whole sentences for people }
        samples: { type: string, description: "`files` or `records`, if uploading the files again with this as `samples` would mend it" }
    Notices:
      type: array
      items: { type: string }
      description: "The texts of the `findings`. All but notes start with `Warning: `, and one about a term ends with its name."

    SignInRequest:
      type: object
      description: Either `code`, or `username` and `password`
      properties:
        code: { type: string }
        username: { type: string }
        password: { type: string, format: password }
    Session:
      type: object
      required: [user]
      properties:
        user: { type: string }
        csrfToken: { type: string, description: Absent for callers with an API token }
        role: { $ref: "#/components/schemas/AccountRole" }
        hasPassword: { type: boolean }
        external: { type: boolean, description: "The account comes from the OIDC provider" }
        needsCurrentPassword: { type: boolean, description: "False in a session that began with a sign-in link" }
    SignInOptions:
      type: object
      properties:
        oidcName: { type: string, description: "Present if an OIDC provider is set up" }
        oidcUrl: { type: string, description: "Where the browser goes to sign in with it" }
    PasswordRequest:
      type: object
      required: [newPassword]
      properties:
        currentPassword: { type: string, format: password }
        newPassword: { type: string, format: password, description: 12 to 256 characters }
        username: { type: string, description: "Renames the account, when its first password is set" }
    AccountRole:
      type: string
      enum: [administrator, member]
    Account:
      type: object
      required: [id, username, role, disabled, external, createdAt]
      properties:
        id: { type: string, format: uuid }
        username: { type: string }
        role: { $ref: "#/components/schemas/AccountRole" }
        disabled: { type: boolean }
        external: { type: boolean }
        createdAt: { type: string, format: date-time }
    AccountList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Account" } }
    AccountRequest:
      type: object
      required: [username, role]
      properties:
        username: { type: string }
        role: { $ref: "#/components/schemas/AccountRole" }
    AccountChange:
      type: object
      properties:
        role: { $ref: "#/components/schemas/AccountRole" }
        disabled: { type: boolean }
    AccountLink:
      type: object
      required: [account, signInUrl, expiresAt]
      properties:
        account: { $ref: "#/components/schemas/Account" }
        signInUrl: { type: string }
        expiresAt: { type: string, format: date-time }
    Token:
      type: object
      required: [id, name, createdAt]
      properties:
        id: { type: string, format: uuid }
        name: { type: string }
        createdAt: { type: string, format: date-time }
        lastUsedAt: { type: string, format: date-time }
    TokenList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Token" } }
    TokenRequest:
      type: object
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
    NewToken:
      type: object
      required: [id, name, token]
      properties:
        id: { type: string, format: uuid }
        name: { type: string }
        token: { type: string }

    Lab:
      type: object
      required: [name, fingerprint]
      properties:
        name: { type: string, description: What the lab calls itself. Only the fingerprint is proved. }
        fingerprint: { type: string, description: "SHA-256 of the node's public identity key, in hex" }
        peerUrl: { type: string, description: "From `GET /node` alone: where other nodes reach this one. A network's roster needs it." }

    Dataset:
      type: object
      required: [id, name, records, notices, createdAt]
      properties:
        id: { type: string, format: uuid }
        name: { type: string }
        records: { type: array, items: { $ref: "#/components/schemas/DatasetRecord" }, description: "The first of them, up to `recordLimit`" }
        recordCount: { type: integer, description: Without the withdrawn ones }
        withdrawnCount: { type: integer, description: Only if some were withdrawn or replaced. Their indexes are never used again. }
        retentionDays: { type: integer, description: The node withdraws each record so many days after it was added }
        appended: { $ref: "#/components/schemas/AppendCounts" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        createdAt: { type: string, format: date-time }
        format: { type: string, enum: [fasta, fastq, genbank, embl, bare, text, vcf] }
        reference: { type: string, description: The reference genome that a VCF file declares }
        kind: { type: string, enum: [nucleotide, protein, text, variants], description: A guess from the symbols }
        input: { type: string, description: "`alleles` for an allele table, whose `format` and `kind` are `text`. `genotypes` for a VCF file whose calls were kept." }
        composition: { type: object, additionalProperties: { type: integer }, description: How often each symbol occurs in all records. Empty for text and variants. }
        absent: { type: string, description: "`reference` if the sites that its VCF files lack match the reference" }
    DatasetChange:
      type: object
      properties:
        name: { type: string, maxLength: 200 }
        retentionDays: { type: integer, description: "From 1 to 36,500, or 0 for no period. Records that are older are withdrawn at once." }
        absent: { type: string, description: "`reference`, as for an upload. It also holds for files that are appended later, and cannot be taken back." }
    AppendCounts:
      type: object
      description: Only in the reply to an append. Each of the file's records counts once.
      required: [added, skipped, replaced]
      properties:
        added: { type: integer }
        skipped: { type: integer, description: The dataset had them already }
        replaced: { type: integer }
    RecordChange:
      type: object
      required: [name]
      properties:
        name: { type: string, maxLength: 200 }
    RecordLookup:
      type: object
      required: [names]
      properties:
        names: { type: array, items: { type: string } }
        firstWords: { type: boolean, description: "A name's first word will do, if it fits one record alone. Otherwise a name must be whole, and finds the first record that has it." }
    RecordIndexes:
      type: object
      required: [records]
      properties:
        records: { type: array, items: { type: integer } }
    MetadataColumn:
      type: object
      required: [name, kind, count]
      properties:
        name: { type: string }
        kind: { type: string, description: "`text`, or `date` if each value is like 2021-03-04, 2021-03 or 2021" }
        count: { type: integer, description: The records that have a value }
    MetadataValues:
      type: object
      description: By the column's name. A column without a value is left out.
      additionalProperties: { type: string }
    MetadataRow:
      type: object
      required: [record, name, metadata]
      properties:
        record: { type: integer, description: The index in the dataset }
        name: { type: string }
        metadata: { $ref: "#/components/schemas/MetadataValues" }
    MetadataPage:
      type: object
      required: [columns, items]
      properties:
        columns: { type: array, items: { $ref: "#/components/schemas/MetadataColumn" } }
        items: { type: array, items: { $ref: "#/components/schemas/MetadataRow" } }
        next: { type: integer, description: "The next page's `from`, if there is one" }
    MetadataUpload:
      type: object
      required: [nameColumn, matched, unmatched, unmatchedNames, recordsWithoutRow, changed, erased, columns, findings, notices]
      properties:
        nameColumn: { type: string, description: The title of the column that named the records }
        matched: { type: integer, description: The records that the table has a row for }
        unmatched: { type: integer, description: The rows that name no record. Nothing of them is stored. }
        unmatchedNames: { type: array, items: { type: string }, description: The first 100 of them }
        recordsWithoutRow: { type: integer }
        changed: { type: integer, description: The values that are new or other than they were }
        erased: { type: integer, description: The values that an empty cell has erased }
        columns: { type: array, items: { $ref: "#/components/schemas/MetadataColumn" }, description: All that the dataset now has }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
    ShareColumns:
      type: array
      items: { type: string }
      description: |
        Up to 12 columns of metadata, whose values each partner is given for the records that are linked with its own. It needs
        `links` to both labs. None unless it is set, and an empty list takes them all back at the next contact.
    Sharing:
      type: object
      required: [shareColumns, missingColumns, recipients]
      properties:
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        missingColumns: { type: array, items: { type: string }, description: Those of them that the lab's records do not have yet }
        recipients: { type: array, items: { $ref: "#/components/schemas/SharingRecipient" } }
    SharingRecipient:
      type: object
      required: [role, lab, recordCount, records]
      properties:
        role: { type: string, description: "`partner` or `coordinator`" }
        lab: { $ref: "#/components/schemas/Lab" }
        recordCount: { type: integer, description: "The records that it is told of, by a name, a value or only a pseudonym" }
        records: { type: array, items: { $ref: "#/components/schemas/SharedRecord" } }
    SharedRecord:
      type: object
      required: [datasetId, record, recordName, metadata]
      description: Only `name` and `metadata` go out.
      properties:
        datasetId: { type: string, format: uuid }
        record: { type: integer }
        recordName: { type: string }
        name: { type: string, description: If it is shared }
        metadata: { $ref: "#/components/schemas/MetadataValues" }
    DatasetRecord:
      type: object
      required: [name, length]
      properties:
        name: { type: string }
        length: { type: integer, description: "Symbols, or for a sample of a VCF file the variants that it carries" }
        ambiguous: { type: integer, description: "Symbols other than A, C, G, T, U and gaps in a nucleotide record, or X in a protein" }
        longestAmbiguousRun: { type: integer }
        contigs: { type: integer, description: Only for a sample of several contigs }
        index: { type: integer, description: "From 0. It never changes. In a dataset's `records` it is left out until a record has been withdrawn." }
        id: { type: string, format: uuid, description: "No other record ever has it. Not in a dataset's `records`." }
        addedAt: { type: string, format: date-time, description: "Not in a dataset's `records`" }
    DatasetRecordList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/DatasetRecord" } }
        next: { type: integer, description: "The `from` of the next page, if there is one" }
    Preparation:
      type: object
      required: [id, activity, done, startedAt]
      properties:
        id: { type: string, format: uuid }
        activity: { type: string, description: "`reading` a file, or `laying` records onto a panel" }
        datasetId: { type: string, format: uuid, description: Absent while a new dataset is read }
        name: { type: string, description: "An upload's `fileName`, or else its `name`" }
        done: { type: integer, description: Records }
        total: { type: integer, description: Records. A file's number is not known before its end. }
        startedAt: { type: string, format: date-time }
    FolderListing:
      type: object
      required: [paths]
      properties:
        paths: { type: array, items: { type: string }, description: "The files that are not hidden, in up to 8 MiB. Each starts with the chosen folder, as `run/a/snps.vcf`." }
    FolderChoice:
      type: object
      required: [sent, leftOut]
      properties:
        sent: { type: array, items: { type: integer }, description: "The places in `paths` of the files to send, from 0" }
        leftOut: { type: array, items: { type: integer }, description: "Those that hold no sample. The rest of snippy's output is in neither list." }
    PreparationList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Preparation" } }
    DatasetList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Dataset" } }
        next: { type: string, description: "The cursor of the next page, if there is one" }
    Selection:
      type: object
      description: Part of a dataset. What is left out means all. The other lab sees only the resulting lengths.
      properties:
        records: { type: array, items: { type: integer }, description: "Indexes from 0, each once. Results count records in this order." }
        from: { type: integer, description: "The first position in each record, counted from 1" }
        to: { type: integer, description: The last position. It is included. }
    Panel:
      type: object
      required: [id, kind, name, size, createdAt]
      properties:
        id: { type: string, description: "The SHA-256 of its content, which is the same on every node" }
        kind: { type: string, description: "`reference`, `mask`, `sites` or `loci`" }
        name: { type: string }
        size: { type: integer, description: "In bases, positions, sites or loci" }
        createdAt: { type: string, format: date-time }

    PanelList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Panel" } }

    Coverage:
      type: object
      description: How this lab's records lie on the terms' panel. It is never sent to the other lab.
      required: [comparable, records]
      properties:
        comparable: { type: integer, description: The panel's places that are not masked }
        records: { type: array, items: { $ref: "#/components/schemas/RecordCoverage" }, description: "The first 100,000" }

    RecordCoverage:
      type: object
      required: [name, called, differences]
      properties:
        name: { type: string }
        called: { type: integer, description: The places at which it has a call. It is 0 for a genome that does not align. }
        differences: { type: integer, description: "From the reference. For genotypes, the heterozygous calls. For alleles, 0." }

    Example:
      type: object
      required: [key, name, length, credit]
      properties:
        key: { type: string }
        name: { type: string }
        length: { type: integer }
        credit: { type: string }
        records: { type: integer }
        metric: { type: string, description: The metric that a generated collection is made for }
        hasPanel: { type: boolean }
    ExampleList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Example" } }

    Terms:
      type: object
      description: |
        What is computed and who learns it. Replies echo the terms with their defaults filled in.
        An unknown or inapplicable field is refused by name.
      properties:
        version: { type: integer, description: The version of the terms' format }
        metric:
          type: string
          example: edit-distance
          description: |
            A name from `GET /metrics`, which defines each metric and lists the terms that it takes. `edit-distance` if
            left out. Later releases may add names, so a client should not fail on one that it does not know.

            `weighted-edit-distance` needs `costs`, and `hcs` (heaviest common subsequence) needs `weights`.
            `needleman-wunsch` and `smith-waterman` take `scoring`, and `lcs` is the longest common subsequence.
            `hamming` and `snp-distance` compare aligned sequences of equal length. `shared-variants` compares the
            samples of VCF files, and takes no `alphabet`, `ambiguous` or `strand`. A sample's length is then its number
            of variants, rounded up to a power of two of at least 256.
        reference:
          type: string
          description: |
            For `shared-variants`: the reference genome of the proposer's positions. A file that declares another is
            a blocking finding. If left out, the proposer's node fills it in where its file names a public assembly.
        alphabet:
          type: string
          enum: [dna, acgt, protein, text]
          description: |
            `dna` (the default) has the IUPAC codes, and `acgt` only the four bases. Both read U as T. `protein` is
            A to Z and `*`. `text` is any byte, and there case counts.
        ambiguous:
          type: string
          enum: [literal, wildcard]
          description: |
            With `literal` (the default), N equals only N. With `wildcard`, every code but A, C, G and T matches every
            symbol. That needs `dna`, and does not go with a matrix, `hcs` or `snp-distance`.
        strand:
          type: string
          enum: [forward, both]
          description: |
            `forward` if left out. `both` takes the better of the responder's sequence and its reverse complement, at
            twice the cost, without revealing which.
        inside:
          type: string
          description: "For `edit-distance`: `proposer` or `responder`, the side whose record may lie anywhere inside the other's."
        costs: { $ref: "#/components/schemas/Costs" }
        scoring: { $ref: "#/components/schemas/Scoring" }
        weights: { $ref: "#/components/schemas/PointsBySymbol" }
        reveal: { $ref: "#/components/schemas/Reveal" }
        maxRecords: { type: integer, minimum: 1, maximum: 100000, description: The most records that the responder may bring. 1 if left out. }
        maxLength: { type: integer, minimum: 1, maximum: 500000000, description: The longest record that the responder may bring }
        scheme:
          type: string
          enum: [auto, boolean, arithmetic]
          description: The kind of wire labels. It changes the cost, never the result. `auto` (the default) takes the one with fewer bytes.
        band:
          type: string
          enum: [fixed, auto, "off"]
          description: |
            `fixed` (the default) computes the one band near the diagonal that is sure to give the exact result. `auto` widens
            from a narrow band, which is far cheaper for similar sequences, and shows an observer of the traffic roughly how alike
            they are. `off` computes the full matrix.
        method:
          type: string
          description: |
            `auto`, or a name from `methods` in `GET /metrics`: today `garbling`, `products`, `sharing` or `lattice`.
            It changes the cost, never the result. Under `auto` (the default) the
            responder's node takes the one that should be fastest. A `scheme`, guests, `covert` and `malicious` all mean `garbling`.
        network: { $ref: "#/components/schemas/Network" }
        silentTransfers:
          type: boolean
          description: "`false` rules out every plan that rests on the assumption `lpn`, learning parity with noise."
        security: { $ref: "#/components/schemas/Security" }
        deterrence:
          type: number
          minimum: 0.5
          maximum: 0.95
          description: For `covert`, the least chance that a cheat is caught, in steps of 0.01. 0.75 if left out.
        guests:
          type: string
          enum: [responder, both]
          description: Who takes part with only a browser, through two nodes. Left out, nobody does. Not for `shared-variants`.
        panel: { type: string, description: The id of the public panel that both sides lay their records onto }
        mask: { type: string, description: The id of the public panel whose positions are not compared }
        maxDifferences: { $ref: "#/components/schemas/MaxDifferences" }
    MaxDifferences:
      description: |
        For `snp-distance` with a `panel`, the most differences from the reference that one record may have, or `off`. A run of
        unknown sites counts as two. A record above it is blocked as `too-many-differences`, and then matches nothing. Left out,
        the node sets it for a job that can be large. Agreed terms without a bound lack it.
      oneOf:
        - { type: integer, minimum: 1 }
        - { type: string, pattern: "^off$" }
    Security:
      type: string
      enum: [semi-honest, covert, malicious]
      description: |
        `semi-honest` (the default) trusts both nodes to follow the protocol. Under `covert` a node that does not is
        caught with the agreed probability. Under `malicious` it can only make the run fail.
    Costs:
      type: object
      description: For `weighted-edit-distance`, the cost of each edit that turns the proposer's sequence into the responder's. 1 if left out.
      properties:
        insert: { $ref: "#/components/schemas/PointsBySymbol" }
        delete: { $ref: "#/components/schemas/PointsBySymbol" }
        substitute: { $ref: "#/components/schemas/PointsByPair" }
    PointsBySymbol:
      description: |
        A cost or a weight, from 0 to 255 in steps of 0.5: one number for all symbols, or a table by symbol. A symbol
        that a table lacks cannot be in the sequences.
      oneOf:
        - { type: number }
        - $ref: "#/components/schemas/SymbolTable"
    SymbolTable:
      type: object
      additionalProperties: { type: number }
      example: { A: 5, C: 6 }
    PointsByPair:
      description: |
        A cost from 0 to 255 in steps of 0.5: one number for all mismatches, or a table by the proposer's symbol and
        then the responder's. A table prices every pair of the symbols that it names. A match costs 0 unless priced.
      oneOf:
        - { type: number }
        - $ref: "#/components/schemas/PairTable"
    PairTable:
      type: object
      additionalProperties: { $ref: "#/components/schemas/SymbolTable" }
      example: { A: { C: 2 }, C: { A: 1 } }
    Scoring:
      type: object
      description: For `needleman-wunsch` and `smith-waterman`. Numbers are at most 255 in magnitude, in steps of 0.5.
      properties:
        matrix:
          type: string
          description: |
            BLOSUM45, BLOSUM50, BLOSUM62, BLOSUM80, BLOSUM90, PAM30, PAM70, PAM120, PAM250, NUC.4.4, or the text of a
            matrix in NCBI format whose rows are the proposer's symbols. The default is BLOSUM62 for protein and
            NUC.4.4 for DNA.
        match: { type: number, description: "With `mismatch`, in place of a matrix" }
        mismatch: { type: number, description: "A score, so a penalty is negative" }
        gapOpen: { type: number, minimum: 0, description: "The cost of a gap's first position, as in EMBOSS. At least `gapExtend`, and 10 if left out." }
        gapExtend: { type: number, minimum: 0, description: The cost of each further position. 0.5 if left out. }
        freeEndGaps:
          type: string
          enum: [none, both, proposer, responder]
          description: For `needleman-wunsch`, and `none` if left out. A side's name lets its sequence lie inside the other's at no cost.
    Reveal:
      type: object
      description: Who learns what. A side that is due nothing cannot compute the result from what it receives.
      properties:
        to: { type: string, enum: [both, proposer, responder], description: "`both` if left out" }
        what:
          type: string
          description: |
            `value` (the default). `within`: only whether a distance is at most, or a score at least, the `threshold`.
            `nearest`: for each of the proposer's records, only which `k` of the responder's are best, with ties to the
            lower index. They come as pairs in index order, with no value and no rank.
            `links`: only the pairs that are within the threshold, each with its value. There may be none.
            Later releases may add values.
        among:
          type: string
          description: |
            For `nearest` only: whose records are chosen from, for each record of the other side. `responder` if left
            out, and always `proposer` under an agreement.
        k: { type: integer, minimum: 1, maximum: 10000, description: "For `nearest` only. 1 if left out." }
        sites: { type: boolean, description: "For `snp-distance`, but not `nearest`: also reveal at how many sites both have A, C, G or T" }
        minSites:
          type: integer
          minimum: 1
          description: |
            For a metric that counts sites: a pair with fewer is neither within the threshold nor nearest. Half of the sites if left
            out, and 80% for SNPs and alleles under an agreement.
        threshold: { type: number, description: "For `within` and `links`, in steps of 0.5" }
        fraction:
          type: number
          minimum: 0
          maximum: 1
          description: In place of `threshold`, a share of the sites compared, or for edit distance of the longer length. In steps of 0.0001.

    Proposal:
      type: object
      example: { datasetId: 3fa85f64-5717-4562-b3fc-2c963f66afa6, terms: { metric: edit-distance } }
      required: [datasetId]
      properties:
        datasetId: { type: string, format: uuid }
        terms: { $ref: "#/components/schemas/Terms" }
        responderFingerprint: { type: string, description: "If given, only the node with this key can use the invitation" }
        expiresInSeconds: { type: integer, minimum: 1, maximum: 2592000, description: A week if left out }
        helper: { $ref: "#/components/schemas/Helper" }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
        shareNames: { type: boolean, description: Gives the other lab the names of these records once the comparison has succeeded }
        shareLinkedNames: { type: boolean, description: "With `links` to both labs: gives the other lab the names of the linked records alone" }
        selection: { $ref: "#/components/schemas/Selection" }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
    EstimateRequest:
      type: object
      example: { datasetId: 3fa85f64-5717-4562-b3fc-2c963f66afa6, terms: { metric: edit-distance } }
      required: [datasetId]
      properties:
        datasetId: { type: string, format: uuid }
        terms: { $ref: "#/components/schemas/Terms" }
        responderLengths:
          type: array
          items: { type: integer }
          description: |
            If left out, one record as long as the dataset's longest, or as `maxLength` if that is less. For a search in the
            responder's record, one of 30,000 symbols.
        responderRecords:
          type: integer
          minimum: 1
          maximum: 100000000
          description: |
            Instead of `responderLengths`, how many such records the partner would bring. What one comparison cannot hold is split as a
            query would split it. `plan` and `responderLengths` are then the first comparison's, and `total` and `disclosure` cover all.
        selection: { $ref: "#/components/schemas/Selection" }
        responderFingerprint: { type: string, description: "The partner's key, if it is known. The plan then assumes the network as measured with it." }
        standing: { type: boolean, description: "Estimates the offer of an agreement, with its defaults and findings" }
    EstimateTotal:
      type: object
      description: The sums over all of a job's comparisons
      required: [comparisons, pairs, minBytes, maxBytes, seconds, text]
      properties:
        comparisons: { type: integer, format: int64 }
        pairs: { type: integer, format: int64 }
        minBytes: { type: integer, format: int64 }
        maxBytes: { type: integer, format: int64 }
        seconds: { type: number, format: double }
        text: { type: string, description: "For people, such as `3.1 GB, about 5 minutes`" }
    Estimate:
      type: object
      required: [terms, plan, total, responderLengths, notices]
      properties:
        total: { $ref: "#/components/schemas/EstimateTotal" }
        terms: { $ref: "#/components/schemas/Terms" }
        plan: { $ref: "#/components/schemas/Plan" }
        responderLengths: { type: array, items: { type: integer }, description: The lengths that the plan assumes }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }
        largestAnswer: { $ref: "#/components/schemas/LargestAnswer" }
        coverage: { $ref: "#/components/schemas/Coverage" }
        bands: { type: array, items: { $ref: "#/components/schemas/BandChoice" }, description: For long sequences whose value goes to both labs }
    BandChoice:
      type: object
      required: [choice, terms, plan]
      properties:
        choice: { type: string, description: "`threshold` (values up to a threshold), `widening` (`band: auto`) or `fixed` (the default)" }
        terms: { $ref: "#/components/schemas/Terms" }
        plan: { $ref: "#/components/schemas/Plan" }
    LargestAnswer:
      type: object
      description: The most that the terms let a responder bring, and what that would cost and reveal. It may pass this node's limits.
      required: [records, length, lengthAssumed, disclosure]
      properties:
        records: { type: integer, description: "`maxRecords`, or fewer if the limit on pairs allows no more" }
        length: { type: integer, description: "Of each record: the dearest length that the terms allow and a dataset can hold" }
        lengthAssumed: { type: boolean, description: "The terms set no bound, so `length` is that of the dataset's longest record. Longer ones can cost and reveal more." }
        plan: { $ref: "#/components/schemas/Plan" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }
    PreviewRequest:
      type: object
      example: { invitation: blindstrand1_... }
      required: [invitation]
      properties:
        invitation: { type: string }
        datasetId: { type: string, format: uuid, description: Checks the dataset against the terms and adds the `plan`. Nothing about it is sent. }
        selection: { $ref: "#/components/schemas/Selection" }
        expect: { $ref: "#/components/schemas/Expectation" }
    Expectation:
      type: object
      description: For a script that answers unasked. The node refuses an invitation that differs, and sends nothing about any record.
      properties:
        fingerprint: { type: string, description: The only key that the other node may have }
        terms: { $ref: "#/components/schemas/Terms" }
        maxRecords: { type: integer, minimum: 1, description: The most records that the other lab may bring }
    AcceptRequest:
      type: object
      example: { invitation: blindstrand1_..., datasetId: 3fa85f64-5717-4562-b3fc-2c963f66afa6 }
      required: [invitation, datasetId]
      properties:
        shareNames: { type: boolean, description: Gives the other lab the names of these records once the comparison has succeeded }
        shareLinkedNames: { type: boolean, description: "With `links` to both labs: gives the other lab the names of the linked records alone" }
        invitation: { type: string }
        datasetId: { type: string, format: uuid }
        selection: { $ref: "#/components/schemas/Selection" }
        expect: { $ref: "#/components/schemas/Expectation" }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
    DeclineRequest:
      type: object
      required: [invitation]
      properties:
        invitation: { type: string }
    Preview:
      type: object
      required: [terms, proposer, proposerLengths, expiresAt]
      properties:
        terms: { $ref: "#/components/schemas/Terms" }
        proposer: { $ref: "#/components/schemas/Lab" }
        proposerLengths: { type: array, items: { type: integer } }
        expiresAt: { type: string, format: date-time }
        plan: { $ref: "#/components/schemas/Plan" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        partnerStanding: { $ref: "#/components/schemas/PartnerStanding" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }
        responderLengths: { type: array, items: { type: integer }, description: What accepting would tell the proposer }
        suite: { type: integer, description: The version of the protocol between the nodes }
        coverage: { $ref: "#/components/schemas/Coverage" }
    Plan:
      type: object
      description: The protocol's bytes in both directions. The two figures are equal unless a band may widen.
      required: [scheme, minBytes, maxBytes]
      properties:
        scheme: { $ref: "#/components/schemas/Scheme" }
        minBytes: { type: integer, format: int64 }
        maxBytes: { type: integer, format: int64 }
        method: { type: string, description: "A name from `methods` in `GET /metrics`. This and the next three are absent from what release 1 stored." }
        seconds: { type: number, format: double, description: "A rough time on that `network`. Where bands widen, it lies between the best case and the worst." }
        rounds: { type: integer, format: int64, description: "The round trips of all units together, if no band widens" }
        reason: { type: string, description: "For people: which method was chosen and why. An estimate adds what a faster network would send, if that is more." }
        network: { $ref: "#/components/schemas/Network" }
    Network:
      type: object
      description: |
        The network between the two nodes. Terms that name none are planned for the one that was measured with the partner, or else for
        100 Mbit/s and 30 ms. A plan names the one that it assumes, unless an earlier release stored it.
      properties:
        megabits: { type: integer, minimum: 1, maximum: 100000, description: A second. 100 if left out. }
        roundTripMs: { type: integer, minimum: 0, maximum: 2000, description: 30 if left out }
    Scheme:
      type: string
      enum: [boolean, arithmetic]

    Comparison:
      type: object
      required: [id, role, state, terms, progress, createdAt]
      properties:
        id: { type: string, format: uuid }
        role: { $ref: "#/components/schemas/Role" }
        state: { $ref: "#/components/schemas/ComparisonState" }
        terms: { $ref: "#/components/schemas/Terms" }
        datasetId: { type: string, format: uuid }
        datasetName: { type: string }
        partner: { $ref: "#/components/schemas/Lab" }
        proposerLengths: { type: array, items: { type: integer } }
        responderLengths: { type: array, items: { type: integer } }
        invitation: { type: string, description: On the proposer's node while the state is `invited` }
        plan: { $ref: "#/components/schemas/Plan" }
        progress: { $ref: "#/components/schemas/Progress" }
        result: { $ref: "#/components/schemas/Result" }
        stats: { $ref: "#/components/schemas/Stats" }
        error: { $ref: "#/components/schemas/Failure" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
        selection: { $ref: "#/components/schemas/Selection" }
        recordNames: { type: array, items: { type: string }, description: This lab's own records }
        shareNames: { type: boolean, description: Whether this lab gives the other its records' names }
        shareLinkedNames: { type: boolean, description: Whether this lab gives the other the names of its linked records }
        partnerRecordNames: { type: array, items: { type: string }, description: "The other lab's records, if it chose to share their names" }
        partnerStanding: { $ref: "#/components/schemas/PartnerStanding" }
        hasReceipt: { type: boolean }
        hasEvidence: { type: boolean, description: This node holds signed proof that the proposer cheated }
        guestLink: { type: string, description: "What to send a guest, in place of the `invitation`" }
        suite: { type: integer, description: "The version of the protocol that it runs in, once both nodes have agreed" }
        invitedFingerprint: { type: string, description: "The only key that may answer the `invitation`, if one was named" }
        label: { type: string }
        agreementId: { type: string, format: uuid, description: The agreement that it ran under }
    ComparisonList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Comparison" } }
        next: { type: string, description: "The cursor of the next page, if there is one" }
    Role:
      type: string
      enum: [proposer, responder]
    ComparisonState:
      type: string
      enum: [invited, running, succeeded, failed, declined, cancelled, expired]
    Progress:
      type: object
      required: [bytes, totalBytes]
      properties:
        bytes: { type: integer, format: int64, description: Moved so far }
        totalBytes: { type: integer, format: int64, description: "Expected in all, or 0 before the run. Grows when a band widens." }
        stage: { type: string, enum: [queued, connecting, computing, signing], description: While the state is `running` }
        waitingSince:
          type: string
          format: date-time
          description: While the state is `running` and the other node is away, when it was last heard from. Finished work is kept meanwhile.
        secondsLeft:
          type: integer
          format: int64
          description: A rough time until `totalBytes` have moved, from the plan at first and then from the pace so far. Absent while `signing`, and while the other node is away.
    Result:
      type: object
      description: Absent for a party that is due no result
      required: [pairs]
      properties:
        pairs: { type: array, items: { $ref: "#/components/schemas/PairResult" } }
        total: { type: integer, description: "Present only if there are more than 10,000 pairs" }
        next: { type: string, description: "The cursor for `/comparisons/{id}/pairs`, if more pairs follow" }
    PairResult:
      type: object
      required: [proposer, responder]
      properties:
        proposer: { type: integer, description: Record index from 0 }
        responder: { type: integer, description: Record index from 0 }
        value: { type: number }
        within: { type: boolean }
        sites: { type: integer, description: "The sites compared, if the terms reveal them" }
    Stats:
      type: object
      required: [bytes, seconds, scheme]
      properties:
        bytes: { type: integer, format: int64, description: The protocol's bytes in both directions }
        seconds: { type: number, format: double }
        scheme: { $ref: "#/components/schemas/Scheme" }
        method: { type: string, description: "The one that ran. Absent from what release 1 stored." }
    Failure:
      type: object
      required: [code, detail]
      properties:
        code: { type: string }
        detail: { type: string }
    Event:
      type: object
      required: [comparisonId, state, progress]
      properties:
        comparisonId: { type: string, format: uuid }
        state: { $ref: "#/components/schemas/ComparisonState" }
        progress: { $ref: "#/components/schemas/Progress" }

    AgreementOffer:
      type: object
      required: [datasetId, partnerFingerprint]
      properties:
        datasetId: { type: string, format: uuid, description: The collection. Records that are appended to it are offered too. }
        terms: { $ref: "#/components/schemas/Terms" }
        partnerFingerprint: { type: string, description: The only key that may join and query }
        limitBits: { type: integer, format: int64, minimum: 0, description: The most that all queries together may reveal about the collection. None if left out. }
        expiresAt: { type: string, format: date-time, description: "A year ahead if left out, and at most ten" }
        shareNames: { type: boolean, description: Gives the partner the names of the records in each query }
        shareLinkedNames: { type: boolean, description: "With `links` to both labs: gives the partner the names of the linked records alone" }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
    JoinRequest:
      type: object
      required: [invitation]
      properties:
        invitation: { type: string }
        expect: { $ref: "#/components/schemas/Expectation" }
        shareNames: { type: boolean, description: Gives the holder the names of the records in each query }
        shareLinkedNames: { type: boolean, description: "With `links` to both labs: gives the holder the names of the linked records alone" }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
        expiresAt: { type: string, format: date-time, description: "This lab's own last day. If left out, the holder's as it stands now." }
    AgreementChange:
      type: object
      description: Moves this lab's own limits. Only the holder has `limitBits`.
      properties:
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        limitBits: { type: integer, format: int64, minimum: 0 }
        expiresAt: { type: string, format: date-time }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
    PartnerRecordsPerWeek:
      type: integer
      minimum: 0
      description: |
        The most records of the partner, beyond those shown at consent, that may first meet this lab's in any 7 days. The
        rest wait. 1,000 unless it is set.
    PartnerFirstRecords:
      type: integer
      minimum: 0
      description: |
        So many of a member's `firstRecords` count against no week. Unless it is set, it is ten times the weekly limit with
        which the lab joins.
    PauseAtLinks:
      type: integer
      minimum: 1
      description: |
        The node pauses the agreement once one of this lab's records has gained more links than this from the partner.
        Resuming starts the count again. 100 unless it is set.
    AgreementPreview:
      type: object
      required: [terms, holder, records, expiresAt, notices]
      properties:
        terms: { $ref: "#/components/schemas/Terms" }
        holder: { $ref: "#/components/schemas/Lab" }
        partnerStanding: { $ref: "#/components/schemas/PartnerStanding" }
        records: { type: integer, description: How many the holder offers today }
        limitBits: { type: integer, format: int64 }
        bitsPerRecord: { type: integer, format: int64, description: What a query of one record against all of them would count against the limit }
        expiresAt: { type: string, format: date-time }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        partnerLimitPerWeek: { type: integer, description: How many new records of this lab the holder takes in a week }
    Agreement:
      type: object
      description: What concerns the partner is as its node last said it, at a query or within the hour. `lastRefusal` says why the latest query was turned away, until one is taken.
      required: [id, side, state, terms, partnerFingerprint, records, spentBits, partnerRecordsPerWeek, pauseAtLinks, comparisons, pairs, newLinks, notices, createdAt, expiresAt]
      properties:
        id: { type: string, format: uuid }
        side: { type: string, description: "This lab's: `holder` or `querier`" }
        state: { type: string, description: "`offered`, `active`, `paused`, `revoked` or `expired`" }
        stoppedByPartner: { type: boolean, description: "True if it is the other lab that has paused or revoked it, or whose last day has passed" }
        label: { type: string }
        terms: { $ref: "#/components/schemas/Terms" }
        partnerFingerprint: { type: string }
        partnerName: { type: string, description: Once it has been joined }
        partnerStanding: { $ref: "#/components/schemas/PartnerStanding" }
        invitation: { type: string, description: "On the holder's node, while the state is `offered`" }
        datasetId: { type: string, format: uuid, description: On the holder's node }
        records: { type: integer, description: How many the holder offers }
        limitBits: { type: integer, format: int64 }
        spentBits: { type: integer, format: int64 }
        comparisons: { type: integer, description: Those that have succeeded and are still stored }
        pairs: { type: integer, format: int64, description: The pairs of those comparisons }
        lastUsedAt: { type: string, format: date-time }
        newLinks: { type: integer, description: The links that have not been marked as seen }
        shareNames: { type: boolean }
        shareLinkedNames: { type: boolean }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        createdAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time, description: This lab's own last day }
        partnerExpiresAt: { type: string, format: date-time, description: "The partner's last day. The earlier one counts." }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
        partnerRecordsThisWeek: { type: integer, description: The partner's records that first met this lab's in the last 7 days }
        partnerLimitPerWeek: { type: integer, description: "On the querier's node: the holder's `partnerRecordsPerWeek`" }
        waitingPartnerRecords: { type: integer, description: Those that this lab's weekly limit held back at the latest query }
        waitingOwnRecords: { type: integer, description: Those that the partner's weekly limit held back at the latest query }
        networkId: { type: string, format: uuid, description: The network that it belongs to }
        lastContactAt: { type: string, format: date-time, description: When the two nodes last spoke about it }
        lastRefusal: { $ref: "#/components/schemas/Failure" }
        pairsLeft: { type: integer, format: int64, description: The pairs that were left to compare at the last contact }
        noLinks: { type: string, description: "Why it can give this lab no links: `not-due` if the terms hide the results from it, or `every-value`" }
    AgreementList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Agreement" } }
    SingleQuery:
      type: object
      required: [datasetId]
      properties:
        datasetId: { type: string, format: uuid }
        records: { type: array, items: { type: integer }, description: "Indexes from 0, or all if left out. They are compared in the dataset's order." }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
    QueryRequest:
      type: object
      required: [datasetId, agreementIds]
      properties:
        datasetId: { type: string, format: uuid }
        agreementIds: { type: array, minItems: 1, maxItems: 100, items: { type: string, format: uuid } }
        records: { type: array, items: { type: integer }, description: "Indexes from 0, or all if left out" }
        onlyNew: { type: boolean, description: "True if left out: leaves out the pairs that an agreement has compared for this dataset" }
        label: { type: string, maxLength: 200, description: A name to find it by. It stays on this node. }
    Query:
      type: object
      required: [id, datasetId, state, onlyNew, parts, createdAt]
      properties:
        id: { type: string, format: uuid }
        datasetId: { type: string, format: uuid }
        label: { type: string }
        state: { type: string, description: "`running` until all parts have ended. Then `failed` if one did, `partial` if one could not cover all its pairs, and otherwise `succeeded`. The findings of a part say why it is partial." }
        networkId: { type: string, format: uuid, description: The network that it syncs }
        onlyNew: { type: boolean }
        parts: { type: array, items: { $ref: "#/components/schemas/QueryPart" } }
        createdAt: { type: string, format: date-time }
    QueryPart:
      type: object
      required: [partner, state, comparisonIds, pairs, notices]
      properties:
        agreementId: { type: string, format: uuid, description: Absent only for a network's member that has not been met yet }
        partner: { $ref: "#/components/schemas/Lab" }
        state: { type: string, description: "`waiting`, `running`, `succeeded`, `partial` or `failed`. The `error` of a part that waits says for what." }
        comparisonIds: { type: array, items: { type: string, format: uuid } }
        pairs: { type: integer, format: int64, description: The pairs of those comparisons. It is 0 if nothing was new. }
        error: { $ref: "#/components/schemas/Failure" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
    QueryList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Query" } }
        next: { type: string, description: "The cursor of the next page, if there is one" }
    Link:
      type: object
      description: A pair that is within the threshold, or one of the nearest. Terms that reveal every value give no links.
      required: [agreementId, comparisonId, partner, datasetId, record, recordName, partnerRecord, isNew, foundAt]
      properties:
        agreementId: { type: string, format: uuid }
        comparisonId: { type: string, format: uuid }
        partner: { $ref: "#/components/schemas/Lab" }
        datasetId: { type: string, format: uuid }
        record: { type: integer, description: "The index in this lab's dataset, from 0" }
        recordName: { type: string }
        partnerRecord: { type: integer, description: "For a querier, the index among the records that have been offered. For a holder, the index in that comparison." }
        partnerPseudonym: { type: string, description: "Twelve hex digits by which this lab knows the partner's record for as long as it exists. If only this lab is due the links, a querier gets none, and a holder gets a new one with each comparison." }
        partnerRecordName: { type: string, description: If the other lab shares it }
        value: { type: number }
        sites: { type: integer }
        cluster: { type: integer, description: "From 1, the largest first, over all of the dataset's links. Later links can change it." }
        clusterName: { type: string, description: "The lasting name of the record's cluster in the network, agreement or dataset that was asked for, or else in the link's own network or agreement. It is absent while the node is still comparing the lab's own records." }
        isNew: { type: boolean }
        foundAt: { type: string, format: date-time }
    LinkList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Link" }, description: "At most 50,000" }
        next: { type: string, description: "The cursor of the next page, if there is one" }

    ClusterList:
      type: object
      required: [items, total, title, metric, isDistance, canBeStricter, notices]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Cluster" } }
        next: { type: string, description: "The cursor of the next page, if there is one" }
        total: { type: integer, description: On all pages }
        title: { type: string, description: "What the network, agreement, comparison or dataset is called" }
        metric: { type: string }
        isDistance: { type: boolean, description: Whether a lower value means more alike }
        threshold: { type: number, description: The one that was used. It is absent if the terms give a `fraction`. }
        agreedThreshold: { type: number }
        canBeStricter: { type: boolean, description: Whether another `threshold` may be asked for }
        notices: { type: array, items: { type: string }, description: Which links these clusters leave out }
    Cluster:
      type: object
      required: [name, aliases, sharedNames, status, size, labs, createdAt, changedAt, members, revision]
      properties:
        name: { type: string, description: "It lasts as the cluster grows, and tells nothing of a record", example: amber-compass-4821 }
        aliases: { type: array, items: { type: string }, description: The names of the clusters that have merged into it }
        sharedNames: { type: array, items: { $ref: "#/components/schemas/SharedClusterName" } }
        networkName: { type: string, description: "What the network's coordinator calls it, at the agreed threshold" }
        label: { type: string }
        note: { type: string }
        status: { $ref: "#/components/schemas/ClusterStatus" }
        revision: { type: string, description: "It changes with the label, the note and the status" }
        threshold: { type: number }
        size: { type: integer, description: "All of its members, also if `members` lists fewer" }
        labs: { type: array, items: { $ref: "#/components/schemas/ClusterLab" }, description: This lab comes first }
        firstDate: { type: string, description: The earliest `date` of a member }
        lastDate: { type: string }
        createdAt: { type: string, format: date-time }
        changedAt: { type: string, format: date-time, description: When its members last changed }
        members: { type: array, items: { $ref: "#/components/schemas/ClusterMember" }, description: In the order in which they joined }
        tree: { type: array, items: { $ref: "#/components/schemas/ClusterEdge" }, description: "A minimum spanning tree, the closest link first. Not in a list." }
        history: { type: array, items: { $ref: "#/components/schemas/ClusterEvent" }, description: Oldest first. Not in a list. }
    ClusterStatus:
      type: string
      enum: [open, watching, closed]
    SharedClusterName:
      type: object
      description: A name by which that partner finds the cluster on its own node
      required: [lab, name]
      properties:
        lab: { type: string }
        name: { type: string }
    ClusterLab:
      type: object
      required: [lab, fingerprint, own, size]
      properties:
        lab: { type: string }
        fingerprint: { type: string }
        own: { type: boolean }
        size: { type: integer }
    ClusterMember:
      type: object
      required: [id, lab, own, addedAt]
      properties:
        id: { type: string, description: "The same at every threshold, for as long as the record exists" }
        lab: { type: string, description: The lab's name }
        own: { type: boolean }
        datasetId: { type: string, format: uuid, description: For a record of this lab }
        record: { type: integer, description: "For a record of this lab, its index in the dataset" }
        pseudonym: { type: string, description: "For a partner's record, what stands for its name" }
        name: { type: string, description: If it is this lab's or was shared }
        metadata: { type: object, additionalProperties: { type: string }, description: "By column, if it is this lab's or was shared" }
        date: { type: string, description: "The ISO day, month or year of sampling, from the metadata" }
        addedAt: { type: string, format: date-time, description: "When it joined this cluster, or one that has merged into it" }
    ClusterEdge:
      type: object
      required: [from, to]
      properties:
        from: { type: string, description: A member's id }
        to: { type: string }
        value: { type: number, description: Unless the terms hide it }
    ClusterEvent:
      type: object
      required: [at, kind, size, added, others]
      properties:
        at: { type: string, format: date-time }
        kind: { type: string, enum: [new, grew, merged, split, shrank] }
        size: { type: integer, description: Afterwards }
        added: { type: integer, description: How many records joined that had been in no cluster }
        others: { type: array, items: { type: string }, description: "The clusters that merged into it, or that it parted from" }
    ClusterEdit:
      type: object
      description: What is absent stays as it is. An empty label or note is erased.
      properties:
        label: { type: string, maxLength: 200 }
        note: { type: string, maxLength: 20000 }
        status: { $ref: "#/components/schemas/ClusterStatus" }
        revision: { type: string, description: "As it was read. If it is given, and another change has come between, this one is refused." }
    ClusterChanges:
      type: object
      required: [title, since, until, items, notices]
      properties:
        title: { type: string, description: "What the network, agreement, comparison or dataset is called" }
        threshold: { type: number }
        since: { type: string, format: date-time }
        until: { type: string, format: date-time, description: A report since this time misses no change }
        items: { type: array, items: { $ref: "#/components/schemas/ClusterChange" }, description: "The new clusters, then the merged and then the grown ones. Of each kind, those that gained most come first." }
        notices: { type: array, items: { type: string }, description: Which links these clusters leave out }
    ClusterChange:
      type: object
      required: [kind, cluster, added, merged]
      properties:
        kind: { type: string, enum: [new, merged, grew] }
        cluster: { $ref: "#/components/schemas/Cluster" }
        added: { type: array, items: { $ref: "#/components/schemas/ClusterMember" }, description: "The members that were in no cluster before. `cluster` lists no members." }
        merged: { type: array, items: { type: string }, description: The names of the earlier clusters that it has taken in }
    RosterEntry:
      type: object
      required: [name, fingerprint, url]
      properties:
        name: { type: string, description: What the coordinator calls the lab }
        fingerprint: { type: string }
        url: { type: string, description: "Where other nodes reach it: its address, or its mailbox at a relay" }
    NetworkRequest:
      type: object
      required: [name, terms, members]
      properties:
        name: { type: string }
        terms: { $ref: "#/components/schemas/Terms" }
        members: { type: array, maxItems: 200, items: { $ref: "#/components/schemas/RosterEntry" }, description: List this node too if it is to take part }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
    RosterRequest:
      type: object
      required: [members]
      properties:
        members: { type: array, maxItems: 200, items: { $ref: "#/components/schemas/RosterEntry" }, description: The whole roster }
        version: { type: integer, format: int64, description: "That of the roster which this one replaces. If there is a later one, the reply is `changed-meanwhile`." }
    RosterConsent:
      type: object
      required: [version]
      properties:
        version: { type: integer, format: int64, description: "That of the roster which was read. If there is a later one, the reply is `changed-meanwhile`." }
    NetworkJoinRequest:
      type: object
      required: [invitation]
      properties:
        invitation: { type: string }
        datasetId: { type: string, format: uuid, description: Needed to join. Records that are appended to it take part too. }
        version: { type: integer, format: int64, description: "That of the roster which was previewed. If there is a later one, the reply is `changed-meanwhile`." }
        expect: { $ref: "#/components/schemas/Expectation" }
        shareLinkedNames: { type: boolean, description: Gives each member the names of the records that are linked with its own }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        partnerFirstRecords: { $ref: "#/components/schemas/PartnerFirstRecords" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
        expiresAt: { type: string, format: date-time, description: "This lab's last day. A year ahead if left out, and at most ten." }
        syncEveryHours: { $ref: "#/components/schemas/SyncEveryHours" }
        reportClusters: { $ref: "#/components/schemas/ReportClusters" }
    NetworkChange:
      type: object
      description: The limits hold for each other member apart.
      properties:
        paused: { type: boolean, description: "While it is true, nothing is compared. Withdrawals still travel." }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        syncEveryHours: { $ref: "#/components/schemas/SyncEveryHours" }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        partnerFirstRecords: { $ref: "#/components/schemas/PartnerFirstRecords" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
        expiresAt: { type: string, format: date-time }
        reportClusters: { $ref: "#/components/schemas/ReportClusters" }
    ReportClusters:
      type: boolean
      description: |
        Gives the coordinator this lab's part of the clusters that it has with members that report too: those records, the links among
        them, and the names and columns that the lab shares. Off unless it is set. Turning it off erases that part at the coordinator.
    SyncEveryHours:
      type: integer
      minimum: 0
      maximum: 720
      description: The node syncs by itself this long after its last sync. 24 unless it is set, and 0 for never.
    NetworkPreview:
      type: object
      required: [id, name, terms, coordinator, version, members, findings, notices]
      properties:
        id: { type: string, format: uuid }
        name: { type: string }
        terms: { $ref: "#/components/schemas/Terms" }
        coordinator: { $ref: "#/components/schemas/Lab" }
        coordinatorStanding: { $ref: "#/components/schemas/PartnerStanding" }
        version: { type: integer, format: int64 }
        members: { type: array, items: { $ref: "#/components/schemas/RosterEntry" } }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" }, description: "With a `datasetId`, also those about its records" }
        notices: { $ref: "#/components/schemas/Notices" }
    LabNetwork:
      type: object
      required: [id, name, terms, coordinator, isCoordinator, state, version, signedAt, needsConsent, members, findings, notices, createdAt]
      properties:
        id: { type: string, format: uuid, description: The same on every node }
        name: { type: string }
        terms: { $ref: "#/components/schemas/Terms" }
        coordinator: { $ref: "#/components/schemas/Lab" }
        isCoordinator: { type: boolean }
        invitation: { type: string, description: On the coordinator's node. It works only for the keys on the roster. }
        state: { type: string, description: "This lab's: `not-joined` (a coordinator's), `active`, `paused`, `expired`, `left` or `removed`" }
        version: { type: integer, format: int64, description: The roster's. It only grows. }
        signedAt: { type: string, format: date-time }
        needsConsent: { type: boolean, description: True while a member waits for this lab's consent }
        newLinks: { type: integer, description: "The links that have not been marked as seen, which is done for each member's agreement" }
        membership: { $ref: "#/components/schemas/Membership" }
        members: { type: array, items: { $ref: "#/components/schemas/NetworkMember" }, description: "The roster, in its order" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        notices: { $ref: "#/components/schemas/Notices" }
        createdAt: { type: string, format: date-time }
    LabNetworkList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LabNetwork" } }
    Membership:
      type: object
      description: What this lab has consented to, once it has joined
      required: [shareLinkedNames, partnerRecordsPerWeek, pauseAtLinks, expiresAt, syncEveryHours]
      properties:
        datasetId: { type: string, format: uuid, description: Unless it was deleted after the membership ended }
        shareLinkedNames: { type: boolean }
        shareColumns: { $ref: "#/components/schemas/ShareColumns" }
        partnerRecordsPerWeek: { $ref: "#/components/schemas/PartnerRecordsPerWeek" }
        partnerFirstRecords: { $ref: "#/components/schemas/PartnerFirstRecords" }
        pauseAtLinks: { $ref: "#/components/schemas/PauseAtLinks" }
        expiresAt: { type: string, format: date-time }
        syncEveryHours: { $ref: "#/components/schemas/SyncEveryHours" }
        nextSyncAt: { type: string, format: date-time }
        lastQueryId: { type: string, format: uuid, description: This lab's latest sync }
        reportClusters: { $ref: "#/components/schemas/ReportClusters" }
    NetworkMember:
      type: object
      description: A lab on the roster, as this node last heard of it
      required: [name, fingerprint, url, state, bytes, findings]
      properties:
        name: { type: string }
        fingerprint: { type: string }
        url: { type: string }
        state:
          type: string
          description: |
            `self`; `needs-consent` (this lab's); `not-met`; `active`; `paused` (by this node, for many links); or what the member
            said last: `not-joined`, `has-not-consented`, `paused-by-member` or `left`
        earlierFingerprint: { type: string, description: "With `needs-consent`: the key that had this name before" }
        agreementId: { type: string, format: uuid, description: "Once the two have met. It finds their links, and is not listed among the agreements." }
        lastReachedAt: { type: string, format: date-time }
        reportsClusters: { type: boolean, description: Whether it reports its clusters to the coordinator }
        reportedAt: { type: string, format: date-time, description: "When the coordinator last had its report up to date. Only those two nodes know it. If this lab's report fails, the network has the finding `report-not-sent`." }
        firstRecords: { type: integer, description: "How many records it said it had when the two first met" }
        pairsLeft: { type: integer, format: int64, description: "About how many are not compared yet, by your records now and the member's at the last contact" }
        bytes: { type: integer, format: int64, description: "The traffic of the comparisons with it, both ways" }
        refusal: { $ref: "#/components/schemas/Failure" }
        findings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
    Delivery:
      type: object
      required: [invitation]
      properties:
        invitation: { type: string, description: "To a comparison that has a `responderFingerprint`, or to an agreement" }
        address: { type: string, description: "The partner's node. Left out, where this node last reached that key." }
    Inbox:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/InboxItem" } }
    InboxItem:
      type: object
      required: [id, sender, isAgreement, invitation, receivedAt, expiresAt]
      properties:
        id: { type: string, format: uuid }
        sender: { $ref: "#/components/schemas/Lab" }
        isAgreement: { type: boolean }
        invitation: { type: string }
        receivedAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }
    WebhookRequest:
      type: object
      required: [url]
      properties:
        url: { type: string, maxLength: 2000 }
        events:
          type: array
          minItems: 1
          items: { type: string }
          description: "Some of `comparison.ended`, `links.found`, `clusters.changed`, `invitation.waiting`, `agreement.limit-near` and `agreement.many-links`. All if left out."
    Webhook:
      type: object
      required: [id, url, events, createdAt]
      properties:
        id: { type: string, format: uuid }
        url: { type: string }
        events: { type: array, items: { type: string } }
        secret: { type: string, description: The key of the signatures }
        lastTriedAt: { type: string, format: date-time }
        lastFailure: { type: string, description: Why the last post failed. Absent if it was taken. }
        createdAt: { type: string, format: date-time }
    WebhookList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Webhook" } }

    Receipt:
      type: object
      description: One signed statement from each node. A side that was due no result signs for the terms and lengths alone. A yes-or-no result without `sites` lists only its yeses here.
      required: [signatures]
      properties:
        signatures: { type: array, items: { $ref: "#/components/schemas/ReceiptSignature" } }
        result: { $ref: "#/components/schemas/Result" }
    ReceiptSignature:
      type: object
      required: [role, jws]
      properties:
        role: { $ref: "#/components/schemas/Role" }
        jws: { type: string, description: "The statement as a compact JWS (RFC 7515, ES256), with the node's public key in its header" }
        salt: { type: string, description: "Opens the statement's commitment to the result. Only a side that was due the result has it." }
    VerifiedReceipt:
      type: object
      required: [proposer, responder, terms, proposerLengths, responderLengths, resultSignedBy]
      properties:
        comparisonId: { type: string, format: uuid, description: "The id on the proposer's node" }
        proposer: { $ref: "#/components/schemas/Lab" }
        responder: { $ref: "#/components/schemas/Lab" }
        terms: { $ref: "#/components/schemas/Terms" }
        proposerLengths: { type: array, items: { type: integer } }
        responderLengths: { type: array, items: { type: integer } }
        result: { $ref: "#/components/schemas/Result" }
        resultSignedBy: { type: array, items: { $ref: "#/components/schemas/Role" } }
        resultCommittedBy: { type: array, items: { $ref: "#/components/schemas/Role" }, description: "Who signed for a result, even if this copy does not hold it" }
        suite: { type: integer, description: The version of the protocol that both nodes signed for }

    Disclosure:
      type: object
      required: [bits, spentBits, allowed]
      properties:
        bits: { type: integer, format: int64, description: "The most that this comparison can reveal about the dataset" }
        spentBits: { type: integer, format: int64, description: "The sum for all earlier comparisons" }
        limitBits: { type: integer, format: int64 }
        allowed: { type: boolean, description: "False if the comparison would pass the limit" }
    DisclosureLedger:
      type: object
      required: [spentBits, entries]
      properties:
        spentBits: { type: integer, format: int64 }
        mostExposedRecord: { type: string, description: The name of the record that results have revealed the most about }
        mostExposedBits: { type: integer, format: int64, description: A bound on what they have revealed about that record alone }
        limitBits: { type: integer, format: int64, description: "The limit in force: the lowest of the three below" }
        entries: { type: array, items: { $ref: "#/components/schemas/DisclosureEntry" }, description: The caller's own comparisons }
        otherAccountsBits: { type: integer, format: int64, description: The part of `spentBits` that other accounts' comparisons revealed }
        ownLimitBits: { type: integer, format: int64, description: The lowest limit that the caller has set on any of these records }
        otherAccountsLimitBits: { type: integer, format: int64, description: The lowest limit that another account has set on any of them }
        defaultLimitBits: { type: integer, format: int64, description: "The policy's default, unless the caller has set a limit on all of them" }
        revision: { type: string, description: Changes when the caller's limits on these records do }
    DisclosureEntry:
      type: object
      required: [comparisonId, partner, bits, at]
      properties:
        comparisonId: { type: string, format: uuid }
        partner: { $ref: "#/components/schemas/Lab" }
        bits: { type: integer, format: int64 }
        at: { type: string, format: date-time }
    RecordDisclosure:
      type: object
      description: One comparison that a record took part in. Of a deleted one, only the required fields are sure to be known.
      required: [comparisonId, partner, at, bits, datasetId, record]
      properties:
        comparisonId: { type: string, format: uuid }
        partner: { $ref: "#/components/schemas/Lab" }
        at: { type: string, format: date-time }
        bits: { type: integer, format: int64, description: What the ledger counts for this record }
        datasetId: { type: string, format: uuid, description: "Another of the caller's datasets, if a copy of the record took part" }
        record: { type: integer, description: The index in that dataset }
        agreementId: { type: string, format: uuid }
        state: { $ref: "#/components/schemas/ComparisonState" }
        isDeleted: { type: boolean, description: Whether the comparison has been deleted }
        metric: { type: string }
        revealed: { type: string, description: "What the terms gave the partner: `nothing`, `within`, `links`, `nearest` or `value`" }
        revealedSites: { type: boolean, description: Whether they also gave it the number of sites compared }
        nameSent: { type: boolean, description: Whether this node gave the partner the record's name. Absent if that is not known. }
        columnsSent: { type: array, items: { type: string }, description: "The columns of which this node has ever sent the partner the record's value. Absent if there are none." }
        pairCount: { type: integer, description: "How many of the record's values, links or nearest the partner learnt. Absent if this lab does not know." }
        pairs: { type: array, items: { $ref: "#/components/schemas/DisclosedPair" }, description: "The first 100 of them. Pairs beyond a threshold are left out." }
    DisclosedPair:
      type: object
      required: [partnerRecord]
      properties:
        partnerRecord: { type: integer, description: "The index among the partner's records in that comparison, from 0" }
        partnerRecordName: { type: string, description: If the other lab shared it }
        value: { type: number }
        sites: { type: integer }
    RecordDisclosureList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/RecordDisclosure" } }
        reports: { type: array, items: { $ref: "#/components/schemas/RecordReport" }, description: On the first page }
        next: { type: string, description: "The cursor of the next page, if there is one" }
    RecordReport:
      type: object
      description: What a network's coordinator has ever been told of the record, besides its links and their values
      required: [networkId, coordinator, at, nameSent, columnsSent]
      properties:
        networkId: { type: string, format: uuid }
        coordinator: { $ref: "#/components/schemas/Lab" }
        at: { type: string, format: date-time, description: When it was first reported }
        nameSent: { type: boolean }
        columnsSent: { type: array, items: { type: string } }
    DisclosureLimit:
      type: object
      properties:
        limitBits: { type: integer, format: int64, minimum: 0, description: "Left out, the caller's limit is lifted" }
        ifRevision: { type: string, description: "If given, the change is refused unless this is still the ledger's `revision`" }
    PartnerStanding:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [new, known, key-changed], description: "`key-changed`: another key had this name first" }
        earlierFingerprint: { type: string }
        cheatedAt: { type: string, format: date-time, description: When this node last caught this key cheating }
        firstSeenAt: { type: string, format: date-time }
        confirmed: { type: boolean, description: "Present, and true, if someone here has checked the key with the lab of this name" }
        replacedBy: { type: string, description: "A later key that was confirmed for this key's name. The lab may no longer hold this one." }
        distrustedAt: { type: string, format: date-time, description: Since when this node refuses comparisons with the key }
    Partner:
      type: object
      required: [lab, standing, lastSeenAt]
      properties:
        lab: { $ref: "#/components/schemas/Lab" }
        standing: { $ref: "#/components/schemas/PartnerStanding" }
        lastSeenAt: { type: string, format: date-time }
        address: { type: string, description: Where this node last reached that key }
        megabits: { type: integer, description: The network's rate as last measured }
        roundTripMs: { type: integer, description: The network's round trip as last measured }
    PartnerList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Partner" } }
    AuditEntry:
      type: object
      required: [id, at, action]
      properties:
        id: { type: integer, format: int64 }
        at: { type: string, format: date-time }
        account: { type: string, description: "Who acted, or whose data it was" }
        action: { type: string, description: "Such as `comparison.succeeded`" }
        subject: { type: string, description: "The id of what was acted on" }
        detail: { type: string }
    AuditList:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/AuditEntry" } }
        next: { type: string, description: "The cursor of the next page, if there is one" }

    Policy:
      type: object
      required: [lowestSecurity, helpsGuests]
      properties:
        lowestSecurity: { $ref: "#/components/schemas/Security" }
        helpsGuests: { type: boolean, description: Whether anyone may use this node as a guest's helper }
        excludedAssumptions:
          type: array
          items: { type: string }
          description: The node takes part in no plan that rests on one of these. `methods` in `GET /metrics` names them, today `lpn` and `ring-lwe`. Left out of a request, it stays as it is.
        silentTransfers:
          type: boolean
          description: Whether `excludedAssumptions` lacks `lpn`. In a request, false adds it, and true removes it unless the request also changes that list.
        usualHelper: { $ref: "#/components/schemas/Helper" }
        defaultLimit: { $ref: "#/components/schemas/DefaultLimit" }
        revision: { type: string, description: Changes when the policy does. A request's is ignored. }
        ifRevision: { type: string, description: "In a request: the change is refused unless this is still the policy's `revision`" }
    DefaultLimit:
      type: object
      description: The disclosure limit for records whose owner has set none. A request without this object leaves it as it is.
      properties:
        bits: { type: integer, format: int64, minimum: 0, description: Left out for no limit }
    Evidence:
      type: object
      description: It tells nothing of either lab's records beyond their lengths.
      required: [protocolVersion, comparisonId, proposer, responder, terms, proposerLengths, responderLengths, proof]
      properties:
        protocolVersion: { type: integer, description: The protocol's version in the run. Only a release that has it can check the proof. }
        comparisonId: { type: string, format: uuid, description: "The id on the proposer's node" }
        proposer: { $ref: "#/components/schemas/Lab" }
        responder: { $ref: "#/components/schemas/Lab" }
        terms: { $ref: "#/components/schemas/Terms" }
        proposerLengths: { type: array, items: { type: integer } }
        responderLengths: { type: array, items: { type: integer } }
        proof: { type: string, description: In base64url }

    Helper:
      type: object
      description: A node that someone else runs, and that stands in for a guest. A proposal that names one invites a guest, and is refused if the helper answers that it cannot serve.
      required: [url]
      properties:
        url: { type: string, description: Where a guest's browser reaches it }
        fingerprint: { type: string, description: "If given, only the node with this key can be the helper" }
        pageUrl: { type: string, description: "Where the guests' page is, if the helper is not to serve it" }
    HelperOffer:
      type: object
      required: [card, lowestSecurity, maxSymbols, keepDays]
      properties:
        card: { type: string, description: "The node's name and encryption key, as a compact JWS under its identity key" }
        lowestSecurity: { $ref: "#/components/schemas/Security" }
        maxSymbols: { type: integer, description: The most that one guest may bring }
        keepDays: { type: integer, description: How long a masked result waits for its guest }
        suite: { type: integer, description: The version of the protocol that the node speaks }
    GuestSubject:
      type: object
      description: Either the `invitation` that the guest answers, or the `terms` that it proposes and the other node's key
      properties:
        invitation: { type: string }
        terms: { $ref: "#/components/schemas/Terms" }
        responderFingerprint: { type: string }
        expiresAt:
          type: string
          format: date-time
          description: A guest that proposes must choose when its invitation ends, at most 30 days ahead. Its shares are of no use after that.
    GuestBriefing:
      type: object
      required: [briefing, proposerCard]
      properties:
        briefing: { type: string, description: "JSON text. The guest's shares are bound to these very bytes." }
        proposerCard: { type: string, description: "The proposer's node, as `card` in `HelperOffer`" }
    GuestEntry:
      type: object
      required: [subject, lengths, forProposerNode, forResponderNode]
      properties:
        subject: { $ref: "#/components/schemas/GuestSubject" }
        lengths: { type: array, items: { type: integer } }
        forProposerNode: { type: string, maxLength: 400000, pattern: "^[A-Za-z0-9._-]+$", description: An envelope as a compact JWE }
        forResponderNode: { type: string, maxLength: 400000, pattern: "^[A-Za-z0-9._-]+$" }
        acknowledge: { type: array, items: { type: string }, description: The codes of the blocking findings to go on despite }
    GuestRun:
      type: object
      required: [state, progress]
      properties:
        state: { $ref: "#/components/schemas/ComparisonState" }
        progress: { $ref: "#/components/schemas/Progress" }
        error: { $ref: "#/components/schemas/Failure" }
        invitation: { type: string, description: "For a guest that proposed, while the state is `invited`" }
        briefing: { type: string }
        responderLengths: { type: array, items: { type: integer }, description: "For a guest that proposed, once it has succeeded" }
        maskedResult: { type: string, description: "In base64url, once it has succeeded" }
