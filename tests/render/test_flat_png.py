import io

import pytest
from PIL import Image

from curation.sketch.flat_png import encode_flat_png
from support.samples import image_bytes


@pytest.mark.parametrize("size", [(1, 1), (7, 1), (1, 7), (301, 200)])
def test_pillow_reads_back_every_pixel_and_the_text(size):
    image = Image.open(io.BytesIO(image_bytes(size=size)))
    data = encode_flat_png(image, text={"key": "value"})
    Image.open(io.BytesIO(data)).verify()
    found = Image.open(io.BytesIO(data))
    assert (found.info, found.mode, found.size, found.tobytes()) == ({"key": "value"}, "RGB", size, image.tobytes())
