"""Files as students hand them in, built in memory."""

import io
import zipfile

WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)

# A 2x3 board has 3 tilings, and a 4x4 board 36.
ONE_COUNT = 'title = "Tilings"\nboard = "4x4"\nanswer = "count"\npoints = 10\n'
TWO_COUNTS = """
title = "Tilings"
answer = "count"
[[question]]
board = "2x3"
points = 4
[[question]]
board = "4x4"
points = 6
"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def docx(body, prolog="", **parts):
    document = f"{prolog}<w:document {WORD}><w:body>{body}</w:body></w:document>"
    others = {f"word/{name}.xml": f"<w:x {WORD}>{xml}</w:x>" for name, xml in parts.items()}
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document, **others})


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraphs(*lines):
    return "".join(f"<w:p>{run(line)}</w:p>" for line in lines)


def pdf(*pages, password=None):
    """A page is a list of lines from the top down, of (height, line), and of raw operators."""
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer = PdfWriter()
    for lines in pages:
        font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        page, content = writer.add_blank_page(612, 792), DecodedStreamObject()
        page[NameObject("/Resources")] = named(Font=named(F=font))
        operators = []
        for at, line in enumerate(lines):
            if not isinstance(line, bytes):
                height, text = line if isinstance(line, tuple) else (680 - 14 * at, line)
                line = b"BT /F 12 Tf 72 %d Td <%s> Tj ET" % (
                    height,
                    text.replace("\ufb01", "\xae").encode("latin-1").hex().encode(),
                )
            operators.append(line)
        content.set_data(b"\n".join(operators))
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()
