competencies:
  - id: css
    title: { en: Styling with CSS, vi: Tạo kiểu với CSS, ru: Оформление в CSS }
    indicators:
      - { id: selectors, title: { en: Selectors, vi: Bộ chọn, ru: Селекторы }, requires: [text] }
      - { id: boxes, title: { en: The box model, vi: Mô hình hộp, ru: Блочная модель }, requires: [selectors] }
      - id: layout
        title: { en: Layout for any screen, vi: Bố cục cho mọi màn hình, ru: Адаптивная вёрстка }
        requires: [boxes]
