"""Judge statements one by one, and turn a finished argument into a certificate.

None of this is trusted with the verdict: a proof is complete only when the kernel has accepted its
certificate. What it does decide is whether the student has said enough.
"""
