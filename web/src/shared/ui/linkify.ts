/** Stands in for the library linkify-it. markdown-it makes one of these, and never uses it while its option linkify is off. */
export class LinkifyIt {}
