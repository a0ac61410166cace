formatVersion: 1
name: Support chat
description: A chat for your site that answers from the shop's help pages with sources, remembers a signed visitor, and hands over to a person.
agents:
  - id: assistant
    name: Shop assistant
    role: Support assistant of an online shop
    goal: Answer briefly, only from the help pages. Where they don't say, admit it and offer to fetch a person.
    knowledge: [example-shop]
steps:
  - id: known
    type: recall
    name: Recall the visitor
    fields:
      topic: { type: text, description: What they asked about last time }
  - id: greet
    type: prompt
    name: Greet
    agent: assistant
    greeting: "{{= 'Welcome back. Last time you asked about ' + stm.known.topic + '.' if exists(stm.known.topic) else 'Hello.' }} How can I help?"
    instructions: Find out what the visitor wants.
    extract:
      topic: { type: text, description: 'What the visitor last asked about, in a few words that follow "about", such as "a late parcel"' }
  - { id: keep, type: remember, name: Remember the topic, values: { topic: '{{topic?}}' } }
  - { id: find, type: search, name: Search the help pages, knowledge: [example-shop] }
  - id: answer
    type: prompt
    name: Answer
    agent: assistant
    instructions: Answer the latest message from the passages. If it follows on from an earlier one and they don't fit, search again in fuller words.
    extract:
      topic: { type: text, description: 'What the visitor last asked about, in a few words that follow "about", such as "a late parcel"' }
  - { id: person, type: handover, name: Fetch a person, title: '{{previous}}', timeoutMinutes: 5 }
  - { id: sorry, type: end, name: Nobody is free, message: 'Sorry, nobody is free just now. Please write to support@example.com.' }
  - id: more
    type: prompt
    name: Anything else
    agent: assistant
    greeting: This is the assistant again. Is there anything else?
    instructions: Find out what else the visitor wants.
    extract:
      topic: { type: text, description: 'What the visitor last asked about, in a few words that follow "about", such as "a late parcel"' }
connections:
  - { id: recalled, from: known, to: greet }
  - { id: wants_person, from: greet, to: person, label: Wants a person, when: { question: 'Does the latest message ask for a person, or accept the offer of one?' } }
  - { id: asks, from: greet, to: keep, label: Asks, when: { expression: "previous != ''" } }
  - { id: kept, from: keep, to: find }
  - { id: found, from: find, to: answer }
  - { id: now_wants_person, from: answer, to: person, label: Wants a person, when: { question: 'Does the latest message ask for a person, or accept the offer of one?' } }
  - { id: asks_again, from: answer, to: keep, label: Asks again, when: { expression: "previous != ''" } }
  - { id: handed_back, from: person, to: more, exit: returned }
  - { id: nobody_came, from: person, to: sorry, exit: unanswered }
  - { id: wants_person_again, from: more, to: person, label: Wants a person, when: { question: 'Does the latest message ask for a person, or accept the offer of one?' } }
  - { id: asks_more, from: more, to: keep, label: Asks, when: { expression: "previous != ''" } }
tests:
  - name: An answer cites its source, and then a person takes over
    user: customer-7
    messages:
      - { text: Can I get my money back?, extract: { topic: a refund } }
      - I would like to talk to a person.
    replies:
      wants_person: [false]
      find:
        - result:
            passages: [{ mark: '[cite:refunds]', file: Refunds.md, text: Purchases are refunded in full within 30 days of arrival. }]
      answer: ['Yes, within 30 days of arrival [cite:refunds].']
      now_wants_person: [true]
      person: [I have sent you a return label., { act: end }]
    expect: { ran: [known, greet, keep, find, answer, person], status: completed, cited: [Refunds.md] }
  - name: A visitor returns, and nobody is free
    user: customer-7
    messages: ['A person, please.']
    replies:
      known: [{ result: { topic: a refund } }]
      wants_person: [true]
      person: [{ act: timeout }]
    expect: { ran: [known, greet, person, sorry], stm: { known: { topic: a refund } } }
  - name: A person hands back twice, and each new question is looked up
    messages: ['A person, please.', Please bring them back., How long is the warranty?, Do you sell gift cards?]
    replies:
      wants_person: [true]
      person: [{ act: return }, { act: return, text: The address is changed. }]
      wants_person_again: [true, false]
      find:
        - result:
            passages: [{ mark: '[cite:warranty]', file: Warranty.md, text: Every product has a warranty of two years. }]
        - result: { passages: [] }
      answer: ['Two years [cite:warranty].', The help pages don't say. Shall I fetch a person?]
      now_wants_person: [false]
    expect:
      ran: [known, greet, person, more, person, more, keep, find, answer, keep, find, answer]
      status: waiting
      cited: [Warranty.md]
