formatVersion: 1
name: Booking support
description: A receptionist looks into a booking. A paid one gets its code, and any other an apology from the refund policy.
inputs:
  booking: { type: text, required: true, description: The booking's reference }
  phone: { type: text, required: true, description: The guest's WhatsApp number }
  code: { type: text, required: true, description: The code that opens the door }
agents:
  - id: receptionist
    name: Receptionist
    role: Hotel receptionist
    goal: Settle each guest's booking quickly and kindly
    tools: [payments.check_payment, whatsapp]
    knowledge: [hotel-policies]
steps:
  - { id: enquiry, type: trigger, kind: webhook, name: Guest enquiry }
  - id: look
    type: task
    name: Look into the booking
    agent: receptionist
    instructions: Check the payment for booking {{input.booking}}. Answer "success" if it is paid. If not, say what went wrong without using that word.
  - { id: paid, type: condition, name: Is it paid?, when: { expression: "'success' in text(previous)" } }
  - id: send_code
    type: action
    name: Send the booking code
    tool: whatsapp
    args: { to: '{{input.phone}}', text: 'Booking {{input.booking}} is confirmed. Your code is {{input.code}}.' }
  - id: apology
    type: task
    name: Write an apology
    agent: receptionist
    instructions: Find the refund policy, and write the guest a short apology that says what it means for them. Don't send it.
  - { id: send_apology, type: action, name: Send the apology, tool: whatsapp, args: { to: '{{input.phone}}', text: '{{apology}}' } }
connections:
  - { id: begin, from: enquiry, to: look }
  - { id: looked, from: look, to: paid }
  - { id: is_paid, from: paid, to: send_code, exit: 'yes' }
  - { id: is_unpaid, from: paid, to: apology, exit: 'no' }
  - { id: written, from: apology, to: send_apology }
tests:
  - name: A paid booking gets its code
    input: { booking: B-1042, phone: '15555550100', code: K7Q2 }
    replies:
      look:
        - { tool: payments.check_payment, args: { booking: B-1042 }, result: { status: paid } }
        - success
      send_code: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, look, paid, send_code] }
  - name: A declined card gets an apology
    input: { booking: B-1043, phone: '15555550101', code: M3X8 }
    replies:
      look:
        - { tool: payments.check_payment, args: { booking: B-1043 }, result: { status: declined } }
        - The card was declined.
      apology:
        - tool: knowledge
          args: { query: refund policy }
          result: { passages: [{ base: hotel-policies, file: refunds.md, text: Any hold on a declined card is released within five days. }] }
        - We are sorry, but your card was declined. Any hold on it is released within five days.
      send_apology: [{ result: { accepted: true } }]
    expect: { ran: [enquiry, look, paid, apology, send_apology] }
