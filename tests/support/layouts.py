"""Made-up pictures whose layout is known."""

import random

from PIL import Image, ImageDraw, ImageFilter, ImageFont


def scene(seed, size, step=0, *, flat=False, horizon=None):
    """A picture that depends on `seed`, with a ball that moves with `step`. A flat one is a plain drawing."""
    chance, (width, height) = random.Random(seed), size

    def colour():
        return tuple(chance.randrange(30, 225) for _ in range(3))

    if flat:
        image = Image.new("RGB", size, colour())
        horizon = horizon or chance.uniform(0.55, 0.8)
    else:
        image = Image.frombytes("RGB", (5, 5), chance.randbytes(75)).resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    if horizon:
        draw.rectangle((0, horizon * height, width, height), colour())
    for _ in range(3 if flat else 25):
        x, y, w, h = (chance.uniform(*span) for span in ((0.05, 0.75), (0.05, 0.75), (0.05, 0.2), (0.05, 0.2)))
        chance.choice((draw.ellipse, draw.rectangle))(
            (x * width, y * height, (x + w) * width, (y + h) * height), colour()
        )
    x = 0.1 + 0.2 * (step % 4)
    draw.ellipse((x * width, 0.4 * height, (x + 0.16) * width, 0.56 * height), "red", "black", 2)
    return image if flat else image.filter(ImageFilter.GaussianBlur(0.6))


def grid(panel, rows=2, columns=2, size=(600, 600), gutter=0, border=0, colour="white"):
    """A picture made of `panel(index, size)`, and the boxes of its panels."""
    width = (size[0] - 2 * border - (columns - 1) * gutter) // columns
    height = (size[1] - 2 * border - (rows - 1) * gutter) // rows
    extent = (2 * border + columns * (width + gutter) - gutter, 2 * border + rows * (height + gutter) - gutter)
    image, boxes = Image.new("RGB", extent, colour), []
    for index in range(rows * columns):
        x, y = border + index % columns * (width + gutter), border + index // columns * (height + gutter)
        image.paste(panel(index, (width, height)), (x, y))
        boxes.append((x, y, x + width, y + height))
    return image, boxes


def framed(image, margins, colour="white", band=None):
    """The image within margins (left, top, right, bottom), with a title in the deeper of the top and the bottom one."""
    left, top, right, bottom = margins
    page = Image.new("RGB", (left + image.width + right, top + image.height + bottom), colour)
    page.paste(image, (left, top))
    draw, depth = ImageDraw.Draw(page), abs(top - bottom)
    start = 0 if top > bottom else page.height - depth
    if band:
        draw.rectangle((0, start, page.width, start + depth - 1), band)
    if depth:
        ink = "white" if band or colour == "black" else "black"
        draw.text((page.width / 2, start + depth / 2), "Four steps", ink, ImageFont.load_default(40), anchor="mm")
    return page


def story(seed=0, **options):
    """The panels of one scene."""
    return lambda index, size: scene(seed, size, index, **options)


def unrelated(seed=0, **options):
    return lambda index, size: scene(f"{seed}/{index}", size, index, **options)


def with_pole(image, colour="#402810"):
    half = max(2, image.width // 100)
    ImageDraw.Draw(image).rectangle((image.width // 2 - half, 0, image.width // 2 + half, image.height), colour)
    return image
