/** The invitation in a link, or in its part from the # on. */
export const invitationIn = (link: string): string | undefined =>
  /#invite=([\w-]+)/.exec(link)?.[1];
