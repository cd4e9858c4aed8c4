"use strict";exports.id=957,exports.ids=[957],exports.modules={47949:(function(X,D,o){o.r(D),o.d(D,{main:function(){return Vn}});var U=o(48161),h=o(96421),A=o(75680),w=o(20608),y=o(85136),z=o(65062),k=o(64683),B=o(
92309),g=o(56604);const M=130,P=n=>(0,g.cz)(n.replace(/[\u{10000}-\u{10ffff}]/gu,"?"),M);async function C(n,t,{result:e,run:s}){await n.request("POST /repos/{owner}/{repo}/statuses/{sha}",{sha:t.head,
context:t.name,state:"report"in e?e.report.conclusion:"error",description:P("report"in e?(0,B.z)(e.report):y.rn),target_url:s?.url??void 0})}var c=o(93957);const j={wholeReport:"The whole report is in\
 the step's `report-file` output, and `evidence-check check --format json` prints it.",annotationCap:"max-annotations",tooLargeToCompare:"If the change is too large for GitHub to compare, check out wi\
th fetch-depth: 0.",baseIsGone:"Push again, or name a branch in the input base.",grantPermission:"A workflow can grant that, except to a pull request from a fork.",afterApproval:"After approving, re-r\
un this job: GitHub keeps its result beside that of the review's own run."};var R=o(99146),r=o(76182),p=o(43941),v=o(37865),f=o(32682);const E=10,m={error:h.z3,warning:h.$e,notice:h.lm};function $(n){
h.z3((0,g.wh)(n))}function S(n){h.$e((0,g.wh)(n))}function O(n){h.pq((0,g.wh)(n))}function K({result:n,run:t,undelivered:e,warnings:s,omissions:a}){"report"in n&&h.pq((0,v.renderText)(n.report,{colour:!1})),
t?.url&&O(`Check run: ${t.url}`);for(const u of a)O(u);s.length>0&&S(s.join(" "));const i={error:E,warning:E-+(s.length>0),notice:E},l=e.filter(({level:u})=>i[u]-- >0);for(const u of l)Y(u);if(l.length<
e.length){const u=(0,f.hS)(e.length-l.length,"more annotation");O(`The runner shows ${E} annotations of each level; see the job summary for ${u}.`)}"failure"in n?$(n.failure):n.report.conclusion==="fa\
ilure"&&!l.some(({level:u})=>u==="error")&&$(`${(0,B.z)(n.report)}. The job summary has the details.`)}function Y(n){const{start_line:t,end_line:e,start_column:s,end_column:a}=n;m[n.level](n.message.split(
`
`).map(g.wh).join(`
`),{title:(0,g.wh)(n.title),file:(0,g.wh)(n.path),startLine:t,endLine:e,...t===e&&{startColumn:s,endColumn:a}})}const J=1e6,b="**The rest does not fit in a job summary.** `evidence-check show FILE --f\
ormat markdown` prints the whole page.",Z={success:0,failure:1,"could-not-run":2};function gn(n,t,e,s){K(n);const a=(0,R.C8)(n.result,t,n,J),i=J-Buffer.byteLength(a)-1,l="report"in n.result?n.result.report:
null;return q({verdict:l?.conclusion??"could-not-run",summary:s.length>0?`${a}
${(0,r.U8)(s,i,b)}`:a,counts:l?.counts,reportFile:e,checkUrl:n.run?.url})}function en(n,t){return $(n),q({verdict:"could-not-run",summary:(0,p.renderFailure)(n),checkUrl:t})}function Q(n,t=!1){return t?
$(n):O(n),q({verdict:t?"failure":"success",summary:`${n}
`})}async function q({verdict:n,summary:t,counts:e,reportFile:s,checkUrl:a}){process.exitCode=Z[n];const i={conclusion:n==="success"?"success":"failure",errors:e?.errors??0,warnings:e?.warnings??0,changes:e?.
changes??0,"report-file":s??"","check-url":a??""};try{for(const[l,u]of Object.entries(i))h.uH(l,u)}catch(l){S(`The outputs could not be set: ${(0,c.b)(l)}`)}try{await h.z.addRaw(t).write()}catch(l){S(
`The job summary could not be written: ${(0,c.b)(l)}`)}}var pn=o(85256),En=o(49383),on=o(9752),sn=o(77598),rn=o(18699),wn=o(91939);const an="+scan";function yn(n,t){if(!n)return(0,sn.randomUUID)();const e=(0,wn.
B)((0,sn.randomUUID)())+(t?an:"");return(0,rn.E5)({subject:{kind:"pull",number:n.number,target:n.target},requestHash:e})}const vn=n=>(0,rn.Wt)(n)?.requestHash.endsWith(an)===!0,Tn="The check reads a s\
can, which only its own workflow can make. If that does not start on the new commit, approve its run, or close and reopen the pull request.";async function On(n,t,e){const s={api:n,check:{name:e.name},
draft:x=>(0,En.X)(n,{...e,request:x}),committer:async()=>n,grantPermission:"Grant it in the workflow's permissions."},a=x=>(0,on.T)(n,t,x).catch(d=>{S(`The reply was not posted: ${(0,c.b)(d)}. It need\
s the permission pull-requests: write.`)}),i=await(0,pn.L)(s,t).catch(async x=>{throw await a({outcome:"failed",reason:(0,w.E)(x,e.token)}),x}),l=await $n(n,e.name,i),u=l!==null&&!e.hasScan&&await Sn(
n,e.name,l),T=u&&"pull"in i?{...i,next:Tn}:i;return await a(T),{summary:(0,on.V)(t,T),isRefused:!("pull"in i)||i.refusals.length>0,headToCheck:u?null:l}}async function $n(n,t,e){return e.outcome==="co\
mmitted"?e.pull:e.outcome!=="unchanged"||e.refusals.length>0||(await(0,y.lo)(n,{name:t,head:e.pull.head})).some(y.yX)?null:e.pull}async function Sn(n,t,{head:e,before:s}){const i=e===s?await n.request(
"GET /repos/{owner}/{repo}/commits",{sha:e,per_page:2}):[];for(const l of new Set([s,...i.slice(0,2).map(({sha:u})=>u)]))if((await(0,y.lo)(n,{name:t,head:l})).some(({external_id:u})=>vn(u)))return!0;return!1}
var xn=o(91209),In=o(17301);const V=({eventName:n})=>["pull_request","pull_request_target","pull_request_review"].includes(n),cn=({payload:n})=>n.ref?.startsWith("refs/tags/")??!1,_=n=>/^0{40,}$/.test(
n??"");function Ln(n){const t=V(n)?n.payload.pull_request:void 0;if(t?.number!==void 0)return{number:t.number,target:t.base?.ref??"",isFromFork:(0,In.t)(t)}}const Pn=n=>V(n)&&(0,A.jh)(n.sha)?n.sha:void 0;
function Cn({payload:{action:n,sender:t,comment:e,issue:s}}){const a=(0,xn.X)(e?.body??"");if(a===null||n!=="created"||!s?.pull_request)return null;if(!s.number||!t?.login||!e?.id||!e.created_at)throw new c.
z("This issue_comment event lacks issue.number, sender.login, comment.id or comment.created_at.");const i={comment:e.id,createdAt:e.created_at};return{pullRequest:s.number,sender:t.login,line:a,source:i}}
function Rn(n,t){return t!==void 0?{name:un(t,n)}:n.eventName==="push"&&_(n.payload.after)?null:{id:ln(n)}}function An(n,t){if(t!==void 0)return _(t)?{kind:"nothing"}:{kind:"ref",name:un(t,n)};const{eventName:e,
payload:s}=n;if(V(n)){const{ref:i,sha:l}=s.pull_request?.base??{};if(!i)throw fn(n,"pull_request.base.ref");return{kind:"branch",name:i,...(0,A.jh)(l)&&{tipAtEvent:l}}}if(e==="merge_group"){const{base_sha:i,
base_ref:l}=s.merge_group??{};return(0,k.lJ)(G(n,"merge_group.base_sha",i),l)}if(e!=="push"||_(s.before))return{kind:"nothing"};const a=G(n,"before",s.before);return{kind:cn(n)?"moved-tag":s.forced===
!1?"commit":"moved-branch",id:a}}function ln(n){const{eventName:t,payload:e,sha:s}=n;return V(n)?G(n,"pull_request.head.sha",e.pull_request?.head?.sha):t==="merge_group"?G(n,"merge_group.head_sha",e.merge_group?.
head_sha):t!=="push"?G(n,"GITHUB_SHA",s):G(n,"after",cn(n)?e.head_commit?.id??s:e.after)}function un(n,t){return n.replace(/^HEAD(?=$|[~^])/,()=>ln(t))}function G(n,t,e){if((0,A.jh)(e))return e;throw fn(
n,t)}function fn({eventName:n},t){return new c.z(`This ${n} event has no usable ${t}. Set the inputs base and head.`)}var Nn=o(47446);const Mn=["error","warning","never"],jn=/\n|(?<=\.json),(?![^{}\n]*\})/i;
function Dn(n){const t=[],e=d=>n(d)||void 0;function s(d,I){const H=n(d),L=I.find(N=>N===H.toLowerCase());if(H!==""&&L===void 0){const N=new Nn.Suggester().didYouMean(H,I);t.push(`The input ${d} is ${(0,f.
hD)(H)}; expected ${(0,f.KE)(I,"or")}.${N}`)}return L}function a(d){const I=s(d,["true","false"]);return I&&I==="true"}function i(d){const I=e(d);if(I!==void 0)return/^\d{1,9}$/.test(I)||t.push(`The i\
nput ${d} is ${(0,f.hD)(I)}; expected a whole number from 0.`),Number(I)}const l=n("token");l===""?t.push("The input token is empty; leave it out to use the workflow's own token."):/[^!-~]/.test(l)&&t.
push("The input token holds a space or a line break; store the secret again.");const u=n("files").split(jn).map(d=>d.trim()).filter(d=>d!==""),T=n("scan").split(/\n|(?<=\.sarif|\.json)[, ]/i).flatMap(
d=>d.trim()||[]),x={token:l,files:u.length>0?u:void 0,failOn:s("fail-on",Mn),checkName:e("check-name")??"Evidence Check",comment:a("comment")??!1,commands:a("commands"),scan:T.length>0?T:void 0,sarifFile:e(
"sarif-file"),maxAnnotations:i("max-annotations")??R.OB,base:e("base"),head:e("head")};if(t.length>0)throw new c.z(t.join(" "));return x}async function Bn({mode:n,head:t},e,{repositoryUrl:s,files:a}){
if(n!=="audit")return[];try{const{architecturePages:i}=await Promise.all([o.e(220),o.e(865),o.e(825),o.e(295),o.e(928),o.e(82),o.e(880),o.e(713),o.e(75),o.e(832),o.e(217)]).then(o.bind(o,52905));return(0,r.
Rz)(await i(e,a,new Date),`${s}/blob/${t}/`)}catch(i){return S(`The job summary has no page of the packages: ${(0,c.b)(i)}`),[]}}const nn="check";function tn(n){h.LZ(nn,JSON.stringify(n&&{name:n.name,
head:n.head,externalId:n.externalId}))}const Un=()=>h.Gu(nn)!=="",kn=()=>JSON.parse(h.Gu(nn));var F=o(73024),W=o(76760),bn=o(44707),Fn=o(62534);function Wn(n,t){try{const e=(0,W.join)((0,F.mkdtempSync)(
(0,W.join)(t,"evidence-check-report-")),"report.json");return(0,F.writeFileSync)(e,`${JSON.stringify(n,null,2)}
`),e}catch(e){throw new c.z(`The report could not be written under RUNNER_TEMP (${(0,c.b)(e)}). Free some space there.`)}}async function zn(n,t,e){const s=(0,Fn.renderSarif)(n),a=(0,W.resolve)(e.root,
t);try{(0,F.lstatSync)(a,{throwIfNoEntry:!1})?.isSymbolicLink()&&!(0,W.isAbsolute)(t)&&(0,F.unlinkSync)(a),await(0,bn.Zl)({option:"sarif-file",path:t,file:a},{...e,documents:n.documents}),(0,F.mkdirSync)(
(0,W.dirname)(a),{recursive:!0}),(0,F.writeFileSync)(a,s)}catch(i){throw i instanceof c.z?i:new c.z(`The sarif-file ${(0,f.hD)(t)} could not be written (${(0,c.b)(i)}). Name a file in a folder that th\
e job can write to.`)}}var Gn=o(48039),hn=o(98803),Hn=o(16738);async function Kn({files:n,workspace:t,testMerge:e},{head:s,target:a,history:i},l){const u=await(0,Gn.h)(t);try{const T=await u?.headCommit(),
x=u&&T?u.workTree:e&&await i?.commit(e)||s;return await l({name:(0,W.basename)(n[0]??""),logs:n.map(d=>()=>Jn(d,t)),checkout:{root:u?.root??t,folder:""},commit:(T??x).commit,code:x,target:a})}finally{
await u?.close()}}function Jn(n,t){const e=(0,W.resolve)(t,n);try{return{path:n,...(0,F.statSync)(e).size>Hn.g?{problems:[hn.PH]}:(0,hn.qF)((0,F.readFileSync)(e))}}catch(s){const a=s.code??(0,c.b)(s);
throw new c.z(`The scan ${(0,f.hD)(n)} cannot be read (${a}). Let an earlier step write it.`)}}async function Vn(){const n=h.V4("token");if(n!==""&&(h.Pq(n),h.Pq(Buffer.from(`x-access-token:${n}`).toString(
"base64"))),Un())return Qn(n);tn(null);try{await Xn(Dn(h.V4))}catch(t){await en((0,w.E)(t,n))}}async function Xn(n){const{context:t,getOctokit:e}=await mn(),s=e(n.token),a={token:n.token,repositoryUrl:`${t.
serverUrl.replace(/\/$/,"")}/${t.repo.owner}/${t.repo.repo}`,workspace:process.env.GITHUB_WORKSPACE||process.cwd(),scratchParent:process.env.RUNNER_TEMP||(0,U.tmpdir)(),advice:j},i={inputs:n,access:a,
connect:()=>new A.tl(s,t.repo)};await(n.commands&&t.eventName==="issue_comment"?Zn:Yn)(i,t)}async function Yn(n,t){const{inputs:e}=n,s=Rn(t,e.head);if(s===null)return Q("Nothing was checked: this push\
 deleted its branch or tag, so it has no commit.");const a=Ln(t);e.comment&&a===void 0&&O("No comment is written: this event has no pull request.");const i=e.commands?"comment":"comment-if-set-up";await dn(
n,{head:"id"in s?s.id:await(0,k.t5)(n.connect(),"head",s.name),against:An(t,e.base),acceptBy:e.commands!==!1&&a?.isFromFork===!1?i:void 0,pullRequest:a,testMerge:e.head===void 0?Pn(t):void 0})}async function Zn(n,t){
const e=Cn(t);if(e===null)return Q("Nothing was done: this is not a new /evidence comment on a pull request.");const{checkName:s,files:a,scan:i}=n.inputs,{summary:l,isRefused:u,headToCheck:T}=await On(
n.connect(),e,{...n.access,name:s,files:a,hasScan:i!==void 0});if(T===null)return Q(l,u);O(l),await dn(n,{head:T.head,against:{kind:"branch",name:T.target},acceptBy:"comment",pullRequest:{number:e.pullRequest,
target:T.target,isFromFork:!1}})}async function dn({inputs:n,access:t,connect:e},{pullRequest:s,testMerge:a,...i}){const l=e(),u={...t,...i,name:n.checkName,externalId:yn(s,n.scan!==void 0),fork:s?.isFromFork?
{pullRequest:s.number}:void 0,files:n.files,failOn:n.failOn,maxAnnotations:n.maxAnnotations,commentOn:n.comment?s?.number:void 0};let T,x=[];const{sarifFile:d,scan:I}=n,H={withScan:I&&((L,N)=>Kn({files:I,
workspace:t.workspace,testMerge:a},L,N)),async save(L,N){d!==void 0&&await zn(L,d,{root:t.workspace,revisions:N}),T=Wn(L,t.scratchParent),x=await Bn(L,N,u)}};tn(u);try{const L=await qn((0,w.p)(l,u,H));
tn(null),await C(l,u,L).catch(N=>{(0,z.vu)(N,401,403,404)?O("No commit status was set: that needs the permission statuses: write."):L.warnings.push(`The commit status was not set: ${(0,c.b)(N)}. Run t\
he check again.`)}),await gn(L,u,T,x)}catch(L){l.close(),await _n(e(),u,(0,w.E)(L,u.token))}}async function Qn(n){const t=kn();if(t!==null)try{const{context:e,getOctokit:s}=await mn();await(0,y.rs)(new A.
tl(s(n),e.repo),t,"The job was cancelled, or ran out of time or memory. Run it again.")}catch(e){S(`The check run may still be in progress: ${(0,c.b)(e)}.`)}}async function mn(){const n=await Promise.
all([o.e(220),o.e(782),o.e(912),o.e(928),o.e(82),o.e(941),o.e(872),o.e(957)]).then(o.bind(o,16420)).catch(t=>{throw new c.z(`The workflow's event could not be read from GITHUB_EVENT_PATH: ${(0,c.b)(t)}`)});
if(!process.env.GITHUB_REPOSITORY||!n.context.eventName)throw new c.z("GITHUB_REPOSITORY or GITHUB_EVENT_NAME is not set. Outside a workflow, run evidence-check check.");return n}function qn(n){return new Promise(
(t,e)=>{const s=()=>e(new c.z("The job was cancelled or ran out of time. Run it again."));process.on("SIGINT",s).on("SIGTERM",s).on("uncaughtException",e),n.then(t,e)})}async function _n(n,t,e){const s=await(0,y.
rs)(n,t,e).catch(a=>{S(`The check run may still be in progress: ${(0,c.b)(a)}.`)});await en(e,s?.url),await new Promise(a=>process.stdout.write("",a)),process.exit()}}),76182:(function(X,D,o){o.d(D,{Rz:function(){
return y},U8:function(){return B},x9:function(){return k}});var U=o(38242),h=o(46156),A=o(92580);const w=80;function y(g,M=""){const P=r=>(0,h.p7)((0,U.E$)(r));function C(r){return typeof r=="string"?
P(r):"strong"in r?`**${P(r.strong)}**`:`[${P(r.text)}](${M}${(0,h.RF)(r.to.path,r.to.start_line,r.to.end_line)})`}const c=r=>r.map(C).filter(Boolean).join(" ");function j({items:r,isNumbered:p},v=""){
return r.flatMap((f,E)=>{const m=p?`${E+1}. `:"- ";return[v+m+c(f.spans),...f.list?j(f.list,v+" ".repeat(m.length)):[]]})}function R(r){return"heading"in r?`${"#".repeat(r.level)} ${P(r.heading)}`:"pa\
ragraph"in r?c(r.paragraph):("items"in r?j(r):z(r)).join(`
`)}return g.map(R).filter(Boolean)}function z({boxes:g,arrows:M,direction:P}){const C=c=>`"${(0,A._)((0,U.E$)(c),w)||" "}"`;return["```mermaid",`flowchart ${P==="across"?"LR":"TD"}`,...g.map((c,j)=>` \
 n${j}[${C(c)}]`),...M.map(c=>`  n${c.from} ${c.label===void 0?"---":`-->|${C(c.label)}|`} n${c.to}`),"```"]}const k=g=>`${g.join(`

`)}
`;function B(g,M,P){const C=R=>Buffer.byteLength(R)+2;if(g.reduce((R,r)=>R+C(r),0)<=M)return k(g);let c=M-C(P);if(c<0)return"";const j=g.findIndex(R=>(c-=C(R),c<0));return k([...g.slice(0,j),P])}}),62534:(function(X,D,o){
o.r(D),o.d(D,{renderSarif:function(){return R}});var U=o(987),h=o(32682),A=o(56604),w=o(86739),y=o(51822),z=o(6357),k=o(92309);const B=5e3,g={error:"error",warning:"warning",notice:"note"};function M({
path:r,line:p,column:v,pointer:f}){return{physicalLocation:{artifactLocation:{uri:(0,y.O)(r??U.aJ)},region:{startLine:p??1,...p!==null&&v!==null&&{startColumn:v}}},...f!==""&&{logicalLocations:[{fullyQualifiedName:f}]}}}
function P(r,p,v){const{rule:f,level:E,origin:m,blocking:$,identity:S,cited:O,fingerprint:K}=r;return{ruleId:f,ruleIndex:p,level:g[E],message:(0,w.J)(r.message,O?" See [the cited lines](1).":""),locations:[
M(r)],relatedLocations:O&&[{id:1,message:{text:"The cited lines."},physicalLocation:{artifactLocation:{uri:(0,y.O)(O.path)},region:{startLine:O.start_line,endLine:O.end_line}}}],partialFingerprints:{"\
evidenceCheck/v1":K},...v&&{baselineState:m==="introduced"?"new":"unchanged"},properties:{origin:m,blocking:$,identity:S}}}function C(r){return Object.entries(r.rules).map(([p,{summary:v,reason:f,remedy:E}])=>({
id:p,shortDescription:(0,w.J)(v),fullDescription:(0,w.J)(f),help:(0,w.J)(`${E} For an example, run \`evidence-check explain ${p}\`.`)}))}function c({path:r,format:p,status:v,generated_by:f,source:E,findings:m}){
return{location:{uri:(0,y.O)(r)},properties:{format:p,status:v,generated_by:f,source:E,findings:m}}}function j({unchecked:r,notes:p},v){const f=m=>m===null?void 0:[{physicalLocation:{artifactLocation:{
uri:(0,y.O)(m)}}}],E=(m,$)=>m>0?[{level:"warning",message:(0,w.J)(`Left out to fit GitHub's limits: ${(0,h.hS)(m,$)}. See --format json.`)}]:[];return[...E(v,"result"),...E(r.length-B,"unchecked item"),
...r.slice(0,B).map(({path:m,pointer:$,reason:S})=>({level:"warning",message:(0,w.J)(`Not checked: ${S}`),locations:f(m),properties:{pointer:$}})),...p.map(({path:m,text:$})=>({level:"note",message:(0,w.
J)($),locations:f(m)}))]}function R(r){const p=(0,z.W4)(r),v=[...(0,z.JN)(p),...p.harmless.entries.map(({diagnostic:b})=>b)],f=[...new Set([...v,...r.diagnostics])],E=C(r),m=new Map(E.map(({id:b},Z)=>[
b,Z])),{conclusion:$,mode:S,base:O,head:K,counts:Y}=r,J={$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Evidence Check",rules:E}},columnKind:"utf16C\
odeUnits",invocations:[{executionSuccessful:!0,toolExecutionNotifications:j(p,f.length-B)}],artifacts:r.documents.map(c),results:f.slice(0,B).map(b=>P(b,m.get(b.rule)??-1,S!=="audit")),properties:{title:(0,k.
z)(r,p),conclusion:$,mode:S,base:O,head:K,counts:Y}}]};return(0,A.RU)(J)}}),86739:(function(X,D,o){o.d(D,{J:function(){return h}});var U=o(56604);function h(A,w=""){const y=(0,U.wh)(A).replace(/[{}]/g,
"$&$&");return{text:(w!==""||y.includes("](")?y.replace(/[\\[\]]/g,"\\$&"):y)+w}}})};
