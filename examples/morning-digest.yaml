formatVersion: 1
name: Morning digest
description: Each weekday it classifies the new tickets, drops the spam, totals the refunds and posts one message.
settings: { onFailure: stop }
agents:
  - { id: desk, name: Front desk, role: Support agent, goal: Say what each ticket is about }
steps:
  - { id: mornings, type: trigger, kind: schedule, name: Weekday mornings, cron: 0 8 * * MON-FRI, timezone: Europe/London }
  - id: fetch
    type: action
    name: Fetch tickets
    tool: http
    args: { method: GET, url: 'https://desk.example.com/tickets?status=new' }
    retry: { attempts: 3, delaySeconds: 5 }
    fields:
      body:
        type: object
        required: true
        fields:
          tickets:
            type: list
            required: true
            items:
              type: object
              fields:
                id: { type: number, required: true }
                text: { type: text, required: true }
                amount: { type: number, required: true, description: What the customer paid }
  - id: sorted
    type: each
    name: For each ticket
    over: stm.fetch.body.tickets
    as: ticket
    concurrency: 5
    collect: { id: '{{ticket.id}}', amount: '{{ticket.amount}}', kind: '{{classify.kind}}' }
  - id: classify
    type: task
    name: Classify
    parent: sorted
    agent: desk
    instructions: |-
      What kind of ticket is this?

      {{ticket.text}}
    fields:
      kind: { type: text, required: true, options: [refund, bug, question, spam] }
  - id: add_up
    type: set
    name: Drop spam and add up
    values:
      tickets: "{{= [t for t in stm.sorted if t.kind != 'spam'] }}"
      refunds: "{{= sum([t.amount for t in stm.sorted if t.kind == 'refund']) }}"
  - id: post
    type: action
    name: Post the digest
    tool: http
    args:
      method: POST
      url: https://chat.example.com/hooks/support
      body: { text: 'New tickets: {{= len(stm.tickets) }}. Refunds asked for: £{{= fixed(stm.refunds, 2) }}.' }
  - { id: quiet, type: end, name: Nothing to post }
connections:
  - { id: begin, from: mornings, to: fetch }
  - { id: fetched, from: fetch, to: sorted, when: { result: success } }
  - { id: classified, from: sorted, to: add_up }
  - { id: some, from: add_up, to: post, label: Some tickets, when: { expression: len(stm.tickets) > 0 } }
  - { id: none, from: add_up, to: quiet, label: None, when: { expression: len(stm.tickets) == 0 } }
tests:
  - name: Spam is dropped, and only refunds are added up
    replies:
      fetch:
        - result:
            status: 200
            body:
              tickets:
                - { id: 101, text: The kettle leaks. I want my money back., amount: 19.99 }
                - { id: 102, text: You have won a cruise!, amount: 0 }
                - { id: 103, text: The app crashes when I sign in., amount: 60 }
                - { id: 104, text: I was charged twice., amount: 5.11 }
      sorted/classify: ['{"kind": "refund"}']
      sorted[1]/classify: ['{"kind": "spam"}']
      sorted[2]/classify: ['{"kind": "bug"}']
      post: [{ result: { status: 200 } }]
    expect:
      status: completed
      visited: [post]
      stm:
        refunds: 25.1
        tickets:
          - { id: 101, amount: 19.99, kind: refund }
          - { id: 103, amount: 60, kind: bug }
          - { id: 104, amount: 5.11, kind: refund }
  - name: Nothing is posted when all of it is spam
    replies:
      fetch: [{ result: { status: 200, body: { tickets: [{ id: 105, text: Cheap watches!, amount: 0 }] } } }]
      sorted/classify: ['{"kind": "spam"}']
    expect: { status: completed, visited: [quiet], skipped: [post] }
  - name: No short total is posted when a ticket can't be classified
    replies:
      fetch: [{ result: { status: 200, body: { tickets: [{ id: 106, text: Please refund me., amount: 40 }] } } }]
      sorted/classify: [{ error: The model is down. }]
    expect: { status: failed, skipped: [post] }
