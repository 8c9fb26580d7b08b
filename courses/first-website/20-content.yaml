competencies:
  - id: content
    title: { en: Links and pictures, vi: Liên kết và hình ảnh, ru: Ссылки и картинки }
    indicators:
      - { id: links, title: { en: Links, vi: Liên kết, ru: Ссылки }, requires: [text] }
      - { id: images, title: { en: Pictures, vi: Hình ảnh, ru: Картинки }, requires: [links] }
      - { id: access, title: { en: Pages for everyone, vi: Trang cho mọi người, ru: Доступность }, requires: [images] }
