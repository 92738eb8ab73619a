finish:
stalls:
updates:
